// Saved links are their owners' data. A parameter that the page no longer writes is a row here, and nowhere else.
type Query = Readonly<Record<string, string | undefined>>;

interface Migration {
  /** The view whose links had the parameter; absent for Hand. */
  view?: string;
  key: string;
  /** By the old value, what takes its place. What the link says itself goes first. */
  becomes: Record<string, (link: Query) => Query>;
}

const MIGRATIONS: Migration[] = [
  {
    key: "show",
    becomes: {
      efficiency: () => ({ sort: "left" }),
      value: () => ({ sort: "value" }),
      safety: () => ({ sort: "danger" }),
    },
  },
  // A hand with its answer hidden is a problem of Practice.
  { key: "quiz", becomes: { 1: ({ q }) => (q ? { view: "practice" } : {}) } },
];

/** The same link in today's parameters. */
export const migrated = (link: Query): Query =>
  MIGRATIONS.reduce((current, { view, key, becomes }) => {
    const { [key]: old, ...rest } = current;
    if (old === undefined || current.view !== view) return current;
    return { ...(Object.hasOwn(becomes, old) && becomes[old]?.(rest)), ...rest };
  }, link);
