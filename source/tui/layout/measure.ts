import {type DOMElement, measureElement} from 'ink';
import type {Rect} from './rect.js';

/** Where Ink has put an element. It has no hit test of its own. */
export function rectOf(element: DOMElement): Rect {
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return {x, y, ...measureElement(element)};
}
