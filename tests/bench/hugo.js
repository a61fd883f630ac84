// Hugo twice: with a bare layout, and with the sidebar, search data and Markdown copies that Gatefold makes.

const settings = 'baseURL = "https://docs.example.com/"\ntitle = "Bench"\ndisableKinds = ["taxonomy", "term", "rss"]\n';

export const hugo = {
  id: 'hugo',
  name: 'Hugo, bare',
  conda: 'hugo',
  content: 'content',
  index: '_index.md',
  out: 'public',
  generated: ['public', 'resources'],
  command: ['env/bin/hugo', '--quiet'],
  files: () => ({
    'hugo.toml': settings,
    'layouts/single.html':
      '<!doctype html><title>{{ .Title }}</title><h1>{{ .Title }}</h1>{{ .TableOfContents }}{{ .Content }}',
    'layouts/list.html':
      '<!doctype html><title>{{ .Title }}</title>{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}',
  }),
};

const outputs = `
[outputFormats.search]
mediaType = "application/json"
baseName = "search"
isPlainText = true
[outputFormats.llms]
mediaType = "text/plain"
baseName = "llms-full"
isPlainText = true
[outputs]
home = ["html", "search", "llms"]
section = ["html"]
page = ["html", "markdown"]
[markup.highlight]
noClasses = false
[markup.goldmark.renderHooks.link]
useEmbedded = "always"
`;

/** Like Gatefold's: every folder, and the pages of the current one. The list is made once for each folder. */
const sidebar = `<ul>{{ range site.Home.Pages }}<li><a href="{{ .RelPermalink }}">{{ .Title }}</a>
{{- if eq . $ }}<ul>{{ range .Pages }}<li><a href="{{ .RelPermalink }}">{{ .Title }}</a></li>{{ end }}</ul>{{ end -}}
</li>{{ end }}</ul>`;

const page = (body) => `<!doctype html><html lang="en"><title>{{ .Title }} | {{ site.Title }}</title>
<meta name="description" content="{{ .Description }}"><link rel="canonical" href="{{ .Permalink }}">
{{ $link := printf \`href="%s"\` .RelPermalink }}{{ $list := partialCached "sidebar.html" .CurrentSection .CurrentSection.Path }}
<nav>{{ replace $list $link (print $link \` aria-current="page"\`) | safeHTML }}</nav>
<main><h1>{{ .Title }}</h1>${body}</main>`;

const neighbour = (name) => `{{ with .${name}InSection }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}`;

/** Its search data is each page's plain text, which a browser would still have to index. */
export const hugoDoingOurJob = {
  ...hugo,
  id: 'hugo-full',
  name: 'Hugo, doing our job',
  files: () => ({
    'hugo.toml': settings + outputs,
    'layouts/_partials/sidebar.html': sidebar,
    'layouts/single.html': page(`{{ .Content }}{{ .TableOfContents }}${neighbour('Prev')}${neighbour('Next')}`),
    'layouts/list.html': page('{{ .Content }}'),
    'layouts/single.markdown.md': '# {{ .Title }}\n\n{{ .RawContent }}',
    'layouts/home.llms.txt': '{{ range site.RegularPages }}---\n\n# {{ .Title }}\n\n{{ .RawContent }}{{ end }}',
    'layouts/home.search.json': `[{{ range $at, $page := site.RegularPages }}{{ if $at }},{{ end }}
{{ dict "url" .RelPermalink "title" .Title "headings" .Fragments.Identifiers "text" .Plain | jsonify }}{{ end }}]`,
  }),
};
