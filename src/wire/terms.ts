// How each front end says what a sentence mentions. They are all here because the command and the page may be talking to
// a server, which then has to word its answers for them. They say so in a header.
import type { Operation } from '../../routes/operation.ts';
import { OPERATIONS, type OperationId } from '../../routes/operations.ts';
import { mention } from '../../schemas/labels.ts';
import { TEXT_FORMS } from '../../schemas/text-forms.ts';
import type { Choice, LimitName, Terms } from '../core/sentence.ts';
import { inShell } from '../core/wording.ts';
import { SAVE_PICTURE } from '../services/service.ts';

export const AUDIENCE_HEADER = 'mazeway-audience';

export interface Audience extends Terms {
  /** As it is pasted into a request. */
  choice(choice: Choice): string;
  /** Where the options are, and where the rest is. */
  places: readonly [options: string, body: string];
  /** Advice on writing an option that was refused. */
  noteOn(field: string): string | undefined;
  /** Set where the audience shows a `fix` by itself, so the sentence leaves it out. */
  showsFix?: true;
  /** Set where the fields of a form are filled in under names of the audience's own, as options are. */
  labelsForms?: true;
}

const SETTINGS: Record<LimitName, string> = {
  maxBodyBytes: 'MAX_BODY_MB',
  maxCells: 'MAX_CELLS',
  maxItems: 'MAX_ITEMS',
  maxAnswerBytes: 'MAX_ANSWER_MB',
  maxTurns: 'MAX_TURNS',
};

const declared = (id: string): Operation => OPERATIONS[id as OperationId];

export function flagOf(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** It can be pasted between either kind of quotes in a shell. */
function inUrl(value: string): string {
  return encodeURIComponent(value).replaceAll('%2C', ',').replaceAll("'", '%27').replaceAll('!', '%21');
}

const curl: Audience = {
  option: (name, value) => (value === undefined ? name : `${name}=${inUrl(String(value))}`),
  choice({ operation, options = {} }) {
    const query = Object.entries(options)
      .map(([name, value]) => curl.option(name, value))
      .join('&');
    return operation ? [declared(operation).url, query].filter(Boolean).join('?') : query;
  },
  operation: (id) => `${declared(id).method} ${declared(id).url}`,
  limit: (name) => SETTINGS[name],
  file: (field) => `send it with curl ${field ? `-F ${field}=@FILE` : '--data-binary @FILE'}, with the @`,
  picture: SAVE_PICTURE,
  places: ['in the URL', 'in the body'],
  noteOn: (field) => TEXT_FORMS[field]?.inUrl && `in a URL or a form, ${TEXT_FORMS[field].inUrl}`,
};

const command: Audience = {
  option(name, value) {
    const flag = `--${value === false ? 'no-' : ''}${flagOf(name)}`;
    if (value === undefined || typeof value === 'boolean') return flag;
    return `${flag} ${inShell(String(value))}`;
  },
  operation: (id) => ['mazeway', ...(declared(id).command?.words ?? [])].join(' '),
  limit: curl.limit,
  choice({ operation, options = {} }) {
    const flags = Object.entries(options).map(([name, value]) => command.option(name, value));
    return [...(operation ? [command.operation(operation)] : []), ...flags].join(' ');
  },
  file(field) {
    const files = Object.values(OPERATIONS).flatMap(({ body }) => body?.files ?? []);
    const isFlag = files.some(({ name, as }) => name === field && as === 'flag');
    return isFlag ? `name it with --${field} FILE` : 'name it as an argument, or send it with < FILE';
  },
  picture: 'add --output solved.png',
  places: ['on the command line', 'in the file'],
  noteOn: () => undefined,
};

const VIEWS: Record<string, string> = { mazes: 'Maze', ball: 'Ball', dungeon: 'Dungeon' };

const page: Audience = {
  ...curl,
  option: (name, value) => (name === 'format' && value ? `format=${value} with curl` : mention(name, value)),
  operation: (id) => `the ${VIEWS[declared(id).tag] ?? declared(id).tag} view`,
  file: (field) => (field === 'scenario' ? 'open the scenario too' : 'open the file, or paste what it holds'),
  places: ['in the options', 'in the file'],
  noteOn: () => undefined,
  showsFix: true,
  labelsForms: true,
};

export function audienceOf(name: string | undefined): Audience {
  return name === 'command' ? command : name === 'page' ? page : curl;
}

/** What follows a refusal's sentence in a text. Each choice has a line to itself, so that it can be pasted. */
export function listOfChoices(choices: Choice[] | undefined, audience: Audience): string {
  if (!choices) return '';
  const heading = choices.length > 1 ? 'Choices, the likeliest first:' : 'One way to read it:';
  const items = choices.map((choice, i) => `${i + 1}. ${choice.about}\n   ${audience.choice(choice)}`);
  return ['\n', heading, ...items].join('\n');
}
