// A call as a command for a POSIX shell.
import { inShell } from '../../src/core/wording.ts';
import { type Call, encoded, type Payload, urlOf } from './call.ts';

export interface Command {
  line: string;
  /** The lines that the command reads, with the one that ends them. */
  input?: string;
  /** The files that it names. */
  files: Payload[];
}

export const LONGEST_ARGUMENT = 2000;
/** Linux takes 128 KB as one argument, which is how scripts hand over a command, and a terminal 4,096 bytes as a line. */
const [LONGEST_INPUT, LONGEST_LINE] = [100_000, 4000];
const END_OF_INPUT = 'END';

/** Undefined unless a terminal would take it as text: it obeys control characters, even a tab. */
function pastable({ content, isOnDisk }: Payload): string | undefined {
  const fits = !isOnDisk && typeof content === 'string' && content.length <= LONGEST_INPUT;
  return fits && !/[^\P{C}\n]/u.test(content) ? content : undefined;
}

const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

/** A lone "-" would be standard input. */
const pathOf = ({ name }: Payload): string => name.replace(/^-/, './-');

function withBody(url: string, body: Payload): Command {
  if (body.madeBy) return { line: `${curlOf(body.madeBy, '-s ').line} |\n  curl --data-binary @- ${url}`, files: [] };
  const text = pastable(body);
  if (text !== undefined && text.length <= LONGEST_ARGUMENT)
    return { line: `curl ${url} ${/^@|\n/.test(text) ? '--data-raw' : '-d'} ${inShell(text)}`, files: [] };
  const lines = text?.replace(/\n$/, '').split('\n');
  if (
    lines?.every((line) => bytesIn(line) < LONGEST_LINE && line !== END_OF_INPUT) &&
    bytesIn(text ?? '') <= LONGEST_INPUT
  )
    return {
      line: `curl --data-binary @- ${url} <<'${END_OF_INPUT}'`,
      input: [...lines, END_OF_INPUT].join('\n'),
      files: [],
    };
  return { line: `curl --data-binary @${inShell(pathOf(body))} ${url}`, files: [body] };
}

function withParts(url: string, parts: Record<string, Payload>): Command {
  const files: Payload[] = [];
  const words = Object.entries(parts).map(([name, part]) => {
    const text = pastable(part);
    if (text !== undefined && text.length <= LONGEST_ARGUMENT) return `--form-string ${inShell(`${name}=${text}`)}`;
    files.push(part);
    // Curl reads commas and semicolons in a name that has no quotes of its own.
    const path = /[,;"\s]/.test(part.name) ? `"${pathOf(part).replaceAll('"', '\\"')}"` : pathOf(part);
    return `-F ${name}=@${inShell(path)}`;
  });
  return { line: `curl ${url} ${words.join(' ')}`, files };
}

export function curlOf(call: Call, flags = ''): Command {
  const href = urlOf(call);
  const url = `${flags}${href.includes('[') ? '-g ' : ''}${inShell(href)}`;
  if (call.parts) return withParts(url, call.parts);
  if (call.body) return withBody(url, call.body);
  return { line: `curl ${url}${call.form ? ` -d ${inShell(encoded(call.form))}` : ''}`, files: [] };
}

export function textOfCommand({ line, input }: Command): string {
  return input === undefined ? line : `${line}\n${input}`;
}
