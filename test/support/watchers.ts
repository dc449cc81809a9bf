import { get } from 'node:http';
import { createParser } from 'eventsource-parser';
import { expect } from 'vitest';
import { WatchedState } from '../../schemas/session.ts';

/** Opens a stream of events, and resolves once it has its first, or has ended. `ended` tells whether it ended properly. */
export function watch({ origin }, key, query = '', headers = {}) {
  return new Promise((resolve, reject) => {
    get(`${origin}/watch/${key}/events${query}`, { agent: false, headers }, (response) => {
      const events = [];
      const watcher = {
        response,
        status: response.statusCode,
        text: '',
        events,
        ended: new Promise((done) => response.on('close', () => done(response.complete))),
        turns: () => events.map(({ id }) => Number(id)),
        states: () =>
          events.map(({ data }) => {
            const state = JSON.parse(data);
            expect(WatchedState.parse(state)).toEqual(state);
            return state;
          }),
      };
      const parser = createParser({ onEvent: (event) => events.push(event) && resolve(watcher) });
      response.on('error', () => {}).setEncoding('utf8');
      response.on('data', (text) => {
        watcher.text += text;
        parser.feed(text);
      });
      watcher.ended.then(() => resolve(watcher));
    }).on('error', reject);
  });
}
