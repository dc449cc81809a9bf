import type { JSX } from 'preact';
import { listed } from '../../src/core/wording.ts';
import { type Command, textOfCommand } from '../server/curl.ts';
import { CopyButton, SaveButton } from './take-away.tsx';

interface Props {
  id: string;
  command: Command;
  title?: string;
  note?: string;
}

export function CurlBox({ id, command, title = 'The same with curl', note }: Props): JSX.Element {
  const [text, { files }] = [textOfCommand(command), command];
  const names = listed(
    files.map(({ name }) => name),
    'and',
  );
  return (
    <div class="card curl">
      <h2>{title}</h2>
      <span class="row">
        {files.map((file) => (
          <SaveButton key={file.name} file={file} />
        ))}
        <CopyButton text={text} />
      </span>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre id={`${id}-curl`} tabIndex={0}>
        {text}
      </pre>
      {(names || note) && <p class="help">{names ? `Run it in the folder that holds ${names}.` : note}</p>}
    </div>
  );
}
