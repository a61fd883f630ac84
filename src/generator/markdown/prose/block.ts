import type { Element } from 'hast';
import type { ProseBlock, ProseNode } from '../../../theme/model/prose.ts';
import { codeBlock } from '../code/block.ts';
import type { Mark } from '../marks.ts';
import { convertAll, convertInto } from './convert.ts';
import { addHole } from './holes.ts';
import type { State } from './state.ts';
import { textOf } from './text.ts';

/** Gives false if the mark makes no block. */
export function convertBlock(state: State, node: Element, mark: Mark): boolean {
  const children: ProseNode[] = [];
  const parent = state.blocks.at(-1);
  switch (mark.type) {
    case 'link':
    case 'heading':
      return false;
    case 'code': {
      const { block, code } = codeBlock(textOf(node).replace(/\n$/, ''), mark.language, mark.meta);
      state.section.text += ` ${code}`;
      addHole(state, { add: block });
      break;
    }
    case 'embed':
      addHole(state, { add: mark });
      break;
    case 'toc': {
      const toc: ProseBlock = { type: 'toc', headings: [] };
      state.finish.push(() => Object.assign(toc, { headings: mark.select(state.prose.headings) }));
      addHole(state, { add: toc });
      break;
    }
    case 'admonition':
    case 'component':
    case 'tabs': {
      const block: ProseBlock = mark.type === 'tabs' ? { ...mark, tabs: [] } : { ...mark, children };
      if (mark.type === 'admonition' && mark.id) state.prose.anchors.push(mark.id);
      state.blocks.push(block);
      convertInto(state, node.children, children, block);
      state.blocks.pop();
      break;
    }
    default:
      if (mark.type === 'title' && parent?.type === 'admonition') parent.title = children;
      else if (mark.type === 'tab' && mark.listed && parent?.type === 'tabs')
        parent.tabs.push({ ...mark.tab, children });
      else {
        convertAll(state, node.children);
        break;
      }
      convertInto(state, node.children, children);
  }
  if (mark.type !== 'component') state.section.text += ' ';
  return true;
}
