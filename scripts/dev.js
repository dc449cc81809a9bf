// What `npm run dev` starts again on each change: it bundles the playground, and serves from the source.
await import('./build-page.js');
await import('../src/main.ts');
