/** Every format that an answer can have. An operation offers those that its service can write. */
export const MEDIA_TYPES = {
  json: 'application/json',
  text: 'text/plain',
  svg: 'image/svg+xml',
  png: 'image/png',
} as const;

export type Format = keyof typeof MEDIA_TYPES;

/** The formats whose answer is text. */
export type TextFormat = Exclude<Format, 'png'>;

export const FORMATS = Object.keys(MEDIA_TYPES) as [Format, ...Format[]];
export const TEXT_FORMATS = FORMATS.filter((format) => format !== 'png') as [TextFormat, ...TextFormat[]];

export const EVENT_STREAM = 'text/event-stream';
