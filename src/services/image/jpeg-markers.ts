// A JPEG file is a row of segments, each led by a marker. Walking them shows its size, and whether it is whole, before
// any of it is decoded.
import { textOfCodes } from '../../core/grid/bytes.ts';
import type { Size } from '../../core/grid/grid.ts';
import type { Budget } from '../../core/limits.ts';
import { invalid } from '../../core/problem.ts';
import { admitPixels, damaged } from './refusals.ts';

/** Grey, or one of the colours. It has so many blocks of 8 × 8 samples in each unit of the picture. */
interface Component {
  id: number;
  across: number;
  down: number;
}

interface Frame extends Size {
  components: Component[];
}

interface Scan {
  /** Undefined where it holds several components. */
  component?: Component;
  /** So many units lie between two restart markers. Zero if there are none. */
  interval: number;
  restarts: number;
}

export interface Survey extends Size {
  /** In all its components. */
  blocks: number;
  /** Whether its three components are red, green and blue. Most files have luma and chroma. */
  isRgb: boolean;
  /** In a grey file, the place of the byte that says how many blocks a unit has. */
  greySamplingAt?: number;
  /** Whether a scan's last interval is cut short by a last row of units that is half empty. */
  endsInHalfRow: boolean;
  exif?: Uint8Array;
}

const [END, SCAN, INTERVAL, EXIF, ADOBE] = [0xd9, 0xda, 0xdd, 0xe1, 0xee];
const [FIRST_RESTART, LAST_RESTART] = [0xd0, 0xd7];
const [BASELINE, PROGRESSIVE] = [0xc0, 0xc2];
/** The markers from c0 to cf begin a frame, but for these tables. */
const TABLES = [0xc4, 0xc8, 0xcc];
/** Each scan is a pass over the whole picture. Encoders make about ten. */
const MOST_SCANS = 40;

export function surveyOf(file: Uint8Array, budget: Budget): Survey {
  const scans: Scan[] = [];
  let frame: Frame | undefined;
  let exif: Uint8Array | undefined;
  let transform: number | undefined;
  let [interval, frameEnd] = [0, 0];
  for (let at = file.indexOf(0xff, 2); at >= 0 && at < file.length - 1; at = file.indexOf(0xff, at)) {
    const marker = file[++at];
    const scan = scans.at(-1);
    if (marker === END && frame && scan) {
      const greySamplingAt = frame.components.length === 1 ? frameEnd - 2 : undefined;
      return { ...extentOf(frame, scans), isRgb: isRgb(frame, transform), greySamplingAt, exif };
    }
    if (scan && marker >= FIRST_RESTART && marker <= LAST_RESTART) scan.restarts++;
    // Within a scan: a byte that stands for itself, padding or a restart.
    if (marker === 0 || marker === 0xff || (marker >= FIRST_RESTART && marker <= END)) continue;
    const data = file.subarray(at + 3, at + 1 + (file[at + 1] << 8) + file[at + 2]);
    at += 3 + data.length;
    if (marker === SCAN) {
      const component = data[0] === 1 ? frame?.components.find(({ id }) => id === data[1]) : undefined;
      if (scans.push({ component, interval, restarts: 0 }) > MOST_SCANS) throw damaged('JPEG', 'it has too many scans');
    }
    if (marker === INTERVAL) interval = (data[0] << 8) + data[1];
    if (marker === EXIF && textOfCodes(data.subarray(0, 4)) === 'Exif') exif ??= data.subarray(6);
    if (marker === ADOBE && textOfCodes(data.subarray(0, 5)) === 'Adobe') transform = data[11];
    if (marker >> 4 !== 0xc || TABLES.includes(marker) || at >= file.length) continue;
    if (frame) throw damaged('JPEG', 'it has two frames');
    if (marker < BASELINE || marker > PROGRESSIVE || data[0] !== 8)
      throw invalid('this JPEG picture is of a rare kind (lossless, arithmetic or 12-bit); save it as PNG');
    [frame, frameEnd] = [frameOf(data), at];
    admitPixels(frame, budget);
  }
  throw damaged('JPEG', 'it is cut off');
}

function frameOf(data: Uint8Array): Frame {
  const [rows, cols] = [(data[1] << 8) + data[2], (data[3] << 8) + data[4]];
  const components = Array.from({ length: data[5] ?? 0 }, (_, i) => ({
    id: data[6 + 3 * i],
    across: data[7 + 3 * i] >> 4,
    down: data[7 + 3 * i] & 15,
  }));
  const isSampled = ({ across, down }: Component): boolean =>
    Math.min(across, down) >= 1 && Math.max(across, down) <= 4;
  if (!(rows * cols > 0) || components.length === 0 || components.length > 4 || !components.every(isSampled))
    throw damaged('JPEG', 'its header describes no kind of JPEG');
  return { rows, cols, components };
}

/** Adobe's segment says so with a transform of 0. Without one, the components may be named R, G and B. */
function isRgb({ components }: Frame, transform: number | undefined): boolean {
  if (components.length !== 3) return false;
  return transform === undefined ? String.fromCharCode(...components.map(({ id }) => id)) === 'RGB' : transform === 0;
}

/** It refuses a scan with too few restart markers, whose rest the decoder would leave grey. */
function extentOf(
  { rows, cols, components }: Frame,
  scans: Scan[],
): Pick<Survey, keyof Size | 'blocks' | 'endsInHalfRow'> {
  const wide = 8 * Math.max(...components.map(({ across }) => across));
  const high = 8 * Math.max(...components.map(({ down }) => down));
  let endsInHalfRow = false;
  for (const { component, interval, restarts } of scans.filter((scan) => scan.interval > 0)) {
    // In a scan of one component, a unit is a single block.
    const { across, down } = component ?? { across: 1, down: 1 };
    const unitRows = Math.ceil((rows * down) / high);
    const units = unitRows * Math.ceil((cols * across) / wide);
    if (restarts < Math.ceil(units / interval) - 1) throw damaged('JPEG', 'it is cut off');
    endsInHalfRow ||= components.length > 1 && unitRows % down > 0 && units % interval > 0;
  }
  const perUnit = components.reduce((sum, { across, down }) => sum + across * down, 0);
  return { rows, cols, blocks: Math.ceil(cols / wide) * Math.ceil(rows / high) * perUnit, endsInHalfRow };
}
