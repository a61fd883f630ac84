export default function Announcement({ page, site }) {
  return <aside>You are reading {page.title} in {site.locale}.</aside>;
}
