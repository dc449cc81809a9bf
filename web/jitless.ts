// The page's security policy forbids compiling code, which zod would try as soon as a schema is defined.
import { config } from 'zod';

config({ jitless: true });
