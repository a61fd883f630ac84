export default function Footer({ Default, site }) {
  return (
    <>
      <p className="status">{site.title} is in beta.</p>
      <Default />
    </>
  );
}
