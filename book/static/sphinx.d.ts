// What search.js uses of Sphinx's own scripts.
declare const Documentation: { addTranslations(catalog: object): void };
/** A page's name, a title, an anchor, a description, a score and the page's file. */
type SearchResult = [string, string, string, string | null, number, string];

declare const Scorer: { score?(result: SearchResult): number };

declare const Search: {
  _index: {
    alltitles: Record<string, [number, string | null][]>;
    docnames: string[];
    filenames: string[];
  };
  performObjectSearch(word: string): SearchResult[];
  htmlToText(html: string, anchor: string): string;
  makeSearchSummary(html: string, stems: Set<string>, anchor: string): HTMLElement | null;
};
