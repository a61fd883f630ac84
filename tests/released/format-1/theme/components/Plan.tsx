export default function Plan({ name, seats, children }) {
  return (
    <section className="plan">
      <p>{name}, for {seats} people</p>
      {children}
    </section>
  );
}
