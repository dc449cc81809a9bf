import { INK } from './svg.ts';

const tracks = (name: string, property: string, counts: number[]): string =>
  counts.map((count) => `.${name}-${count} { ${property}: repeat(${count}, minmax(0, 1fr)); }`).join('\n');

/**
 * The same for every booklet, so that the playground's content security policy can admit it by its hash. The paper's
 * margin is 0, and the page has padding instead, which keeps a browser from adding the date and the address.
 * A maze's solution is broad and pale, so that in grey it doesn't look like a wall.
 * `contain` makes a page one piece. Without it, Chromium doesn't shrink a figure that would reach past the paper.
 */
export const BOOKLET_STYLE = `
@page { margin: 0; }
* { box-sizing: border-box; margin: 0; }
html { color: ${INK.text}; font: 11pt/1.35 system-ui, "Helvetica Neue", Arial, sans-serif; print-color-adjust: exact; }
.page { display: flex; flex-direction: column; gap: 6mm; padding: 14mm 14mm 11mm; contain: strict; background: #fff; }
header, figcaption, footer { text-align: center; overflow-wrap: anywhere; }
h1 { font: 700 22pt/1.25 Georgia, "Times New Roman", serif; white-space: pre-wrap; }
header p, h2 { max-width: 165mm; margin: 1.5mm auto 0; text-wrap: balance; }
h2 { font-size: 12pt; letter-spacing: .15em; text-transform: uppercase; }
.figures { display: grid; flex: 1; gap: 6mm 8mm; min-height: 0; }
${tracks('across', 'grid-template-columns', [1, 2, 3, 4])}
${tracks('down', 'grid-template-rows', [1, 2, 3, 4, 6])}
figure { display: flex; flex-direction: column; justify-content: center; gap: 1mm; }
figcaption { font-size: 10pt; }
figcaption b { margin: 0 .4em; font-size: 12pt; }
svg { align-self: center; max-width: 100%; min-height: 0; overflow: visible; }
polyline { stroke: ${INK.sky}; stroke-width: .8px; }
footer, .key p { font-size: 10pt; }
p:empty { display: none; }
@media print {
  html, body, .page { height: 100%; }
  .page + .page { break-before: page; }
}
@media screen {
  html { background: ${INK.line}; }
  .page { width: 210mm; height: 297mm; margin: 6mm auto; box-shadow: 0 1mm 3mm #0004; }
}
`;
