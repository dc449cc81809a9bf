export const ASSIGNMENT = '1\n\n3 3\n1 1 3 3\n...\n.*.\n...\n';
