// The keys under which a tier list keeps what the reader looks at. They go in links, so each is a promise.

export const SEARCH = "tiers:search";
export const SORT = "tiers:sort";
export const DESCENDING = "tiers:descending";

export const filterKey = (columnKey: string): string => `filter:${columnKey}`;

export const unreadKey = (title: string): string => `unread:${title}`;
