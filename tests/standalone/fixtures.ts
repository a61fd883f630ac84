export const svg = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><rect width="64" height="64" rx="12" fill="${color}"/></svg>`;

export const config = {
  title: 'Songbird',
  url: 'https://docs.example',
  baseUrl: '/site/',
  routeBasePath: 'docs',
  locales: ['en', 'ja'],
};

export const guides = { 'content/intro.md': '# Intro\n\n## Install\n\nText.\n', 'static/img/ana.svg': svg('#0b6e4f') };

export const pages = {
  'pages/index.mdx': `---
layout: wide
---

<Hero image="/img/ana.svg">

# Every recording, one API

Look up artists, releases and credits.

- [Get started](../content/intro.md#install)
- [Pricing](/pricing)

</Hero>

<Grid columns={2}>
  <LinkCard title="Guides" href="/docs/intro">From the first *call* to production.</LinkCard>
  <LinkCard title="About & contact" href="./about/team.md" description="Who we are." />
</Grid>

<Grid>

## Fast

Answers in milliseconds.

## Exact

Each credit has a source.

</Grid>

## Begin

<Steps>

1. Get a token.
2. Send a request.

   \`\`\`sh
   curl example.com
   \`\`\`

3. Read the answer.

</Steps>
`,
  'pages/about/team.md': '# Team\n\nWe keep nightingales. ![Logo](./logo.svg) [Home](../index.mdx)\n\n## Roles\n',
  'pages/about/logo.svg': svg('#b81f37'),
  'locales/ja/pages/about/team.md': '# チーム\n\n![Logo](./logo.svg) [ホーム](../index.mdx)\n',
  'pages/01-terms.md': '---\nslug: /legal/terms\n---\n# Terms\n\nNone.\n',
  'pages/_partial.md': 'No page.\n',
  'pages/pricing.test.js': 'throw new Error("No page");\n',
  'pages/pricing.tsx': `
import { PageMeta, useGatefold } from 'gatefold/theme';
import Like from '../theme/islands/Like.tsx';
import logo from './about/logo.svg';
import styles from './pricing.module.css';

export default function Pricing() {
  const { translate } = useGatefold();
  return (
    <>
      <PageMeta title="Plans" description="What it costs"><meta name="rating" content="general" /></PageMeta>
      <h1 className={styles.title}>{translate('Choose a plan')}</h1>
      <h2>Free tier</h2>
      <p>Forty albatrosses a day. <a href="/docs/intro#install">Install</a> <img src={logo} alt="Logo" /></p>
      <Like />
    </>
  );
}`,
  'pages/thanks.jsx': `export default () => (
  <><title>Q & A</title><meta name="description" content="Own words" /><meta name="robots" content="noindex" /><p>Text.</p></>
);`,
  'pages/pricing.module.css': '.title { color: rgb(120, 0, 0); }',
  'theme/islands/Like.tsx': `
import { useState } from 'react';
export default function Like() {
  const [liked, setLiked] = useState(false);
  return <button type="button" className="button" onClick={() => setLiked(true)}>{liked ? 'Liked' : 'Like'}</button>;
}`,
  'pages/calculator/index.js': `
import { PageMeta, useGatefold } from 'gatefold/theme';
import Seats from './_Seats';

export default function Calculator() {
  const { link, translate } = useGatefold();
  return (
    <main>
      <PageMeta layout="full" />
      <h1>{translate('Calculator')}</h1>
      <Seats />
      <a href={link('/pricing')}>Plans</a>
    </main>
  );
}`,
  'pages/calculator/_Seats.jsx': `
import { useState } from 'react';
import logo from '../about/logo.svg';
import styles from './pricing.module.css';

export default function Seats() {
  const [seats, setSeats] = useState(1);
  return (
    <button type="button" className={seats > 1 ? styles.title : 'button'} onClick={() => setSeats(seats + 1)}>
      Seats: {seats} <img src={logo} alt="" key={seats} />
    </button>
  );
}`,
  'pages/calculator/pricing.module.css': '.title { color: rgb(0, 90, 0); }',
  'locales/ja/ui.json': JSON.stringify({ labels: { 'Choose a plan': 'プランを選ぶ', Calculator: '計算' } }),
};

export const blog = {
  'blog/authors.yml': `anaLima:
  name: Ana Lima
  title: Maintainer
  description: Writes the release notes.
  image_url: /img/ana.svg
  page: true
  socials: { github: ana }
kim:
  name: Kim Min-jun
  url: https://kim.example
  page: { permalink: /minjun }
`,
  'blog/tags.yml': 'release:\n  label: Releases\n  permalink: /releases\n  description: What is new.\nsdk:\n',
  'locales/ja/blog/tags.yml': 'release:\n  label: リリース\n  permalink: /other\n',
  'blog/2025-03-01-launch/index.md': `---
title: Tom & Jerry <launch>
authors: [anaLima, kim]
tags: [release, sdk, Getting Started]
---

The [first part][guide], with a note[^1], [a jump](#details), [a sibling](../../../archive) and ![a cover](./cover.svg)

## Summary

<!-- truncate -->

## Details

Kingfishers arrive later.

:::tip
A tip.
:::

[guide]: ../../content/intro.md
[^1]: The note.
`,
  'blog/2025-03-01-launch/cover.svg': svg('#0b5cc4'),
  'blog/news/2024-12-31-eve.mdx':
    '---\nauthors: anaLima\ntags: [release]\n---\n# Eve\n\n## Summary\n\nShort.\n\n{/* truncate */}\n\nLong.\n',
  'blog/welcome.md':
    '---\nslug: hello\ndate: 2024-12-31 23:30 -02:00\nauthors: [{key: anaLima, title: Guest}, {name: Lee}]\n---\n# Welcome\n\nSee [the launch](./2025-03-01-launch/index.md#details).\n',
  'blog/2019/05/28/old.md': '---\nauthor: Old Hand\nauthorURL: https://old.example\n---\n# Old\n\nText.\n',
  'locales/ja/blog/welcome.md': '# ようこそ\n\n[発表](./2025-03-01-launch/index.md)\n',
  'blog/2025-04-01-quiet.md': '---\nunlisted: true\nauthors: kim\ntags: [hushhush]\n---\n# Hushhush\n\nText.\n',
  'blog/2025-05-01-draft.md': '---\ndraft: true\ntags: [unborn]\n---\n# Unborn\n\nText.\n',
};
