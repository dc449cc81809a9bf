import { writeFileSync } from 'node:fs';
import manifest from '../package.json' with { type: 'json' };
import { openApiYaml } from './openapi/document.ts';

writeFileSync(new URL('../openapi.yaml', import.meta.url), openApiYaml(manifest.version));
