import type { SiteConfig } from './src/generator/index.ts';

// The provider's own names and addresses. Each value here is an example: see docs/provider-site.md.
const product = 'Example Music';
const productKey = 'examplemusic';
const apiHost = 'api.example.com';
const supportEmail = 'support@example.com';
const siteUrl = 'https://docs.example.com';
const websiteUrl = 'https://www.example.com';
const metadataUrl = 'https://www.example.com/metadata';

const pictures = 'specific-documentation/artist-picture-management';

/** A category's page of cards. The slug is explicit, so that the label can be reworded or translated. */
const index = (slug: string, description: string) => ({
  type: 'generated-index',
  slug: `/category/${slug}`,
  description,
});

export default {
  title: product,
  tagline: 'Documentation',
  url: siteUrl,
  locales: ['en', 'ja', 'ko'],
  onBrokenLinks: 'throw',
  onBrokenMarkdownLinks: 'warn',
  onBrokenAnchors: 'warn',
  variables: { product, productKey, apiHost, supportEmail },
  favicon: '/img/favicon.svg',
  colors: { light: '#3900d4', dark: '#a84bd2' },
  customCss: ['content/_entities.css'],
  analytics: { url: process.env.MATOMO_URL, siteId: 4 },

  // The catalogue's own subjects, as readers name them. General API terms need no entry.
  search: {
    synonyms: [
      'artist, musician, singer, performer, band, アーティスト, 歌手, ミュージシャン, 아티스트, 가수, 뮤지션',
      'album, アルバム, 앨범, 음반',
      "discography, artist's albums, ディスコグラフィー, ディスコグラフィ, アーティストのアルバム, 디스코그래피, 아티스트의 앨범",
      'recording, song, レコーディング, 楽曲, 録音, 音源, 레코딩, 녹음, 음원, 노래',
      'track, tracklist, track listing, track list, songs on an album, トラック, 収録曲, 曲目, トラックリスト, 트랙, 수록곡, 트랙리스트',
      'barcode, upc, ean, gtin, jan, バーコード, JANコード, 바코드',
      'biography, profile, bio, バイオグラフィー, プロフィール, 経歴, 바이오그래피, 프로필, 약력',
      'lyrics, song text, 歌詞, 가사',
      'cover art, artwork, album art, album cover, thumbnail, カバーアート, ジャケット, ジャケ写, アートワーク, 커버 아트, 앨범 커버, 앨범 아트, 자켓, 재킷, 아트워크',
      'chart, チャート, 차트',
      'popularity, popular, trending, top songs, top artists, ranking, 人気度, 人気, ランキング, 順位, 인기도, 인기, 랭킹, 순위',
      'work, composition, composer, songwriter, right owner, 作品, 作詞, 作曲, 作曲者, 作曲家, 作詞者, 著作者, 著作物, 権利者, 저작물, 작품, 작사, 작곡, 작곡가, 작사가, 저작권자, 권리자',
      'externals, external id, streaming id, dsp, 外部ID, 외부 ID',
      'Spotify, スポティファイ, 스포티파이',
      'Apple Music, apple_id, アップルミュージック, 애플 뮤직',
      'Deezer, ディーザー, 디저',
      'data feed, bulk, dump, データフィード, フィード, 一括, ダンプ, 데이터 피드, 피드, 벌크, 대량, 덤프',
      'delivery, sftp, ftp, s3, bucket, 配信, 納品, 데이터 전달, 전달, 배포',
      'dataset, subscription, plan, tier, データセット, プラン, 데이터셋, 데이터 세트, 요금제, 구독',
    ].map((group) => group.split(', ')),
  },

  navbar: {
    logo: { src: '/img/logo.svg', alt: '' },
    items: [
      { type: 'localeDropdown', position: 'right' },
      { type: 'docSidebar', sidebarId: 'docs', label: 'Documentation' },
      { to: '/api/reference', label: 'API Reference' },
      { type: 'docSidebar', sidebarId: 'datafeed', label: 'Data feed Reference' },
      { href: websiteUrl, label: 'Website', position: 'right' },
      { href: metadataUrl, label: 'Metadata', position: 'right' },
    ],
  },

  footer: {
    links: [
      {
        title: 'API',
        items: [
          { label: 'Getting started', to: '/getting-started/' },
          { label: 'API Reference', to: '/api/reference' },
          { label: 'Changelog', to: '/changelog' },
        ],
      },
      {
        title: 'Data feed',
        items: [
          { label: 'Delivery', to: '/datafeed/delivery' },
          { label: 'Datasets', to: '/datafeed/dataset' },
          { label: 'Metadata formats', to: '/category/metadata' },
        ],
      },
      {
        title: 'More',
        items: [
          { label: 'Website', href: websiteUrl },
          { label: 'Technical support', href: `mailto:${supportEmail}` },
        ],
      },
    ],
    copyright: 'Copyright © 2025 {{product}}',
  },

  sidebars: {
    docs: [
      'index',
      {
        type: 'category',
        label: 'Getting started',
        collapsed: false,
        link: { type: 'doc', id: 'getting-started/index' },
        items: ['getting-started/authorization', 'getting-started/rate-limiting'],
      },
      {
        type: 'category',
        label: 'Specific documentation',
        collapsed: false,
        link: index('specificdocumentation', 'Guides to tasks that take more than one call.'),
        items: [
          {
            type: 'category',
            label: 'Artist picture management',
            collapsed: false,
            link: index('artistpicturemanagement', 'Get artist pictures, keep them current and report their displays.'),
            items: [`${pictures}/retrieving-picture`, `${pictures}/picture-display-reporting`],
          },
        ],
      },
      'changelog',
    ],
    datafeed: [
      'datafeed/delivery',
      'datafeed/dataset',
      {
        type: 'category',
        label: 'Metadata formats',
        collapsed: false,
        link: index('metadata', 'The fields of each entity in the data feed, beside its form in the API.'),
        items: [{ type: 'autogenerated', dirName: 'datafeed/metadata-format' }],
      },
      'datafeed/matching-report',
      {
        type: 'category',
        label: 'Appendix',
        collapsed: false,
        link: index('appendix', 'Structures that several entities share.'),
        items: [{ type: 'autogenerated', dirName: 'datafeed/appendix' }],
      },
    ],
  },

  specs: {
    main: { file: 'specs/main.yaml', route: '/api/reference', title: 'API', layout: 'single', footer: false },
    moodmedia: {
      file: 'specs/moodmedia.yaml',
      route: '/api/reference/moodmedia',
      title: 'Moodmedia',
      layout: 'single',
      footer: false,
      sitemap: false,
      tryIt: false,
      notice: 'This documentation does not allow you to test the API. Use a command-line or online HTTP tool instead.',
    },
    artist: { file: 'specs/artist.yaml' },
    album: { file: 'specs/album.yaml' },
    genre: { file: 'specs/genre.yaml' },
    role: { file: 'specs/role.yaml' },
    country: { file: 'specs/country.yaml' },
    charts: { file: 'specs/charts.yaml' },
    'show-type': { file: 'specs/show-type.yaml' },
    'artist-title': { file: 'specs/artist-title.yaml' },
    recommendation: { file: 'specs/recommendation.yaml' },
    'api-status': { file: 'specs/api-status.yaml' },
    recording: { file: 'specs/recording.yaml' },
    lyric: { file: 'specs/lyric.yaml' },
    'matching-report': { file: 'specs/matching-report.yaml' },
    work: { file: 'specs/work.yaml' },
  },

  requireDatasets: true,
  datasets: {
    Basic: { description: 'Artist, album and release, and recording and track information.' },
    Bio: { description: 'Artist biography and life.' },
    Reco: { description: 'Recording recommendation metadata.' },
    Associate: { description: 'Artist relations.' },
    External: { description: 'External identifiers from streaming platforms.' },
    Picture: {
      description: 'Artist photos and their data sources.',
      variants: ['Picture-Getty', 'Picture-Curation', 'Picture-Label'],
    },
    Popularity: { description: 'Popularity at artist and recording level.' },
    Review: { description: 'Album reviews and notes.' },
    Artwork: { description: 'Album cover art.' },
    Explicit: { description: 'Explicit flags at recording and album level.' },
    Audio: { description: 'Audio descriptions at recording and album level.' },
    Chart: {
      description: 'Charts at recording level, and their sources.',
      variants: ['Charts-Billboard', 'Charts-Others'],
    },
    Lyrics: { description: 'Lyrics metadata at recording level.' },
    Credit: { description: 'Credit metadata at album and recording level.' },
    Matching: { description: 'Matching data and reports.' },
    Show: { description: 'Show metadata and pictures.' },
    Work: { description: 'Works metadata and shares.' },
    'API Recommendation': { description: 'Recommendation playlists from the API.' },
  },
} satisfies SiteConfig;
