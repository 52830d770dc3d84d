// A chunk's own styles. They are adopted, since a site's policy may forbid a `<style>`.

/** Returns the way to take them off again. */
export function adoptSheet(text: string): () => void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets.push(sheet);
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}
