/** Every format that an answer can have. An operation offers those that its service can write. */
export const MEDIA_TYPES = {
  json: 'application/json',
  text: 'text/plain',
  svg: 'image/svg+xml',
  png: 'image/png',
  html: 'text/html',
} as const;

export type Format = keyof typeof MEDIA_TYPES;

/** The formats of most operations. Their answers are text. */
export const TEXT_FORMATS = ['json', 'text', 'svg'] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

export const FORMATS = Object.keys(MEDIA_TYPES) as [Format, ...Format[]];

export const EVENT_STREAM = 'text/event-stream';
