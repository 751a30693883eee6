// What search.js uses of Sphinx's own scripts.
declare const Documentation: { addTranslations(catalog: object): void };
declare const Search: {
  htmlToText(html: string, anchor: string): string;
  makeSearchSummary(html: string, stems: Set<string>, anchor: string): HTMLElement | null;
};
