import { request } from 'undici';
import { expect } from 'vitest';
import { SolveMazeAnswer } from '../../schemas/maze.ts';
import { GenerateMazeAnswer } from '../../schemas/maze-generate.ts';
import { VerifyMazeAnswer } from '../../schemas/maze-verify.ts';
import { Health, Readiness } from '../../schemas/probes.ts';
import { ProblemDetails } from '../../schemas/problem.ts';
import { RollAnswer } from '../../schemas/roll.ts';
import { AnalyzeRollAnswer } from '../../schemas/roll-analyze.ts';
import { GenerateRollAnswer } from '../../schemas/roll-generate.ts';
import { GameHint, GameLog, GameMap, GameState } from '../../schemas/session.ts';

const ANSWERS = {
  solve: SolveMazeAnswer,
  verify: VerifyMazeAnswer,
  'maze/generate': GenerateMazeAnswer,
  roll: RollAnswer,
  analyze: AnalyzeRollAnswer,
  'roll/generate': GenerateRollAnswer,
  map: GameMap,
  hint: GameHint,
  log: GameLog,
  health: Health,
  ready: Readiness,
};

function schemaFor(path, type) {
  if (type.includes('problem')) return ProblemDetails;
  return Object.entries(ANSWERS).find(([end]) => path.split('?')[0].endsWith(`/${end}`))?.[1] ?? GameState;
}

/** Talks over a real socket, as curl would, and holds every JSON answer to its schema, with no field left over. */
export function clientOf(origin: () => string) {
  async function send(method, path, body?, headers = {}, options = {}) {
    const isRaw = body === undefined || typeof body === 'string' || body.constructor !== Object;
    const curlType = body === undefined ? {} : { 'content-type': 'application/x-www-form-urlencoded' };
    const answer = await request(origin() + path, {
      method,
      body: isRaw ? body : JSON.stringify(body),
      headers: { accept: '*/*', ...curlType, ...headers },
      ...options,
    });
    const text = await answer.body.text();
    const type = String(answer.headers['content-type']);
    const json = type.includes('json') && text ? JSON.parse(text) : undefined;
    if (json && text.length < 200_000) expect(schemaFor(path, type).parse(json)).toEqual(json);
    return { status: answer.statusCode, headers: answer.headers, type, text, json };
  }
  return {
    send,
    post: (path, body?, headers?, options?) => send('POST', path, body, headers, options),
    get: (path, headers?) => send('GET', path, undefined, headers),
    /** Buffers go as files, and strings as plain fields. */
    async upload(path, parts, headers = {}) {
      const form = new FormData();
      for (const [name, value] of Object.entries(parts))
        form.append(name, typeof value === 'string' ? value : new Blob([value]));
      const encoded = new Response(form);
      const type = encoded.headers.get('content-type');
      return send('POST', path, Buffer.from(await encoded.arrayBuffer()), { 'content-type': type, ...headers });
    },
  };
}
