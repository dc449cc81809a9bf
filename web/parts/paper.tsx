// Puzzles on paper, and then their key on a page of its own. It is seen only in print.
import { createPortal, type JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Two pictures, as addresses. */
export interface Figure {
  puzzle: string;
  key?: string;
  /** Above each of the two. */
  captions?: { puzzle: string; key: string };
}

export interface Printout {
  /** What to do with the puzzles. */
  task: string;
  figures: Figure[];
}

export const MOST_PRINTED = 200;

export function addressOfSvg(write: (text: (piece: string) => void) => void): string {
  const pieces: string[] = [];
  write((piece) => pieces.push(piece));
  return `data:image/svg+xml,${encodeURIComponent(pieces.join(''))}`;
}

/** Opens the browser's print dialog once its pictures are ready. */
export function Paper({ printout }: { printout: Printout }): JSX.Element {
  const paper = useRef<HTMLDivElement>(null);
  const { task, figures } = printout;
  const layout = figures.length === 1 ? 'one' : figures.length <= 6 ? 'few' : 'many';
  useEffect(() => {
    const pictures = [...(paper.current?.querySelectorAll('img') ?? [])];
    Promise.allSettled(pictures.map((picture) => picture.decode())).then(() => paper.current && print());
  }, [printout]);

  const page = (title: string, side: 'puzzle' | 'key'): JSX.Element => (
    <div class={`page ${layout}`}>
      <h2>{title}</h2>
      {figures.map((figure, i) => (
        <figure key={i}>
          <figcaption>
            {figures.length > 1 && <b>No. {i + 1} </b>}
            {figure.captions?.[side]}
          </figcaption>
          <img src={figure[side]} alt={`The ${side}`} />
        </figure>
      ))}
    </div>
  );
  return createPortal(
    <div class="paper" ref={paper}>
      {page(task, 'puzzle')}
      {figures.every(({ key }) => key) && page('Answer key', 'key')}
    </div>,
    document.body,
  );
}
