import { createElement, Fragment, isValidElement, type ReactNode } from 'react';
import { currentLocale, findLocale } from './locale.tsx';
import { messages } from './site.ts';

type Values = Record<string, ReactNode>;

interface Message {
  id?: string;
  message?: string;
}

function fill({ id, message }: Message, values: Values = {}): ReactNode {
  const text = messages[currentLocale()]?.[id ?? message ?? '']?.message || (message ?? id ?? '');
  const parts = text.split(/(\{\w+\})/).map((part, index) => (index % 2 ? (values[part.slice(1, -1)] ?? part) : part));
  return parts.some(isValidElement) ? createElement(Fragment, null, ...parts) : parts.join('');
}

export default function Translate({
  id,
  children,
  values,
}: {
  id?: string;
  children?: string;
  values?: Values;
}): ReactNode {
  return fill({ id, message: children }, values);
}

/** A module loads once for all locales. So a text that it asks for then is translated later, as a child or an attribute. */
export function translate(message: Message, values?: Values): ReactNode {
  if (findLocale() !== undefined) return fill(message, values);
  const later = createElement(Translate, { id: message.id, values }, message.message);
  return { ...later, toString: () => String(fill(message, values)) } as ReactNode;
}
