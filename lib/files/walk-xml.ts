import { Parser } from 'htmlparser2';
import { unreadable } from './file-problems';

export interface XmlElement {
  /** In lower case, with no namespace prefix. */
  name: string;
  attributes: Record<string, string>;
  text: string;
  parent?: XmlElement;
}

interface XmlVisitor {
  open?: (element: XmlElement) => void;
  close?: (element: XmlElement) => void;
}

const MAX_DEPTH = 200;

/** Visits elements without building a tree, so that a large file stays cheap. It expands no declared entities. */
export function walkXml(xml: string, visitor: XmlVisitor): void {
  let current: XmlElement | undefined;
  let depth = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > MAX_DEPTH) throw unreadable('This file is damaged: its tags are not closed.');
        current = { name: name.slice(name.indexOf(':') + 1), attributes, text: '', parent: current };
        visitor.open?.(current);
      },
      ontext(text) {
        if (current && (current.text !== '' || text.trim() !== '')) current.text += text;
      },
      onclosetag() {
        if (!current) return;
        // A description may hold HTML that nobody escaped.
        if (current.parent && hasAncestor(current, 'description')) current.parent.text += current.text;
        visitor.close?.(current);
        current = current.parent;
        depth -= 1;
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.write(xml);
  if (current) throw unreadable('This file is cut short. Save or download it again.');
}

export function hasAncestor({ parent }: XmlElement, name: string): boolean {
  return parent !== undefined && (parent.name === name || hasAncestor(parent, name));
}
