type Rgb = number[];

const black: Rgb = [0, 0, 0];
const white: Rgb = [255, 255, 255];

// The backgrounds in tokens.css on which text has the least contrast.
const lightSurface = '#eef0f4';
const darkSurface = '#242732';

function parse(hex: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

function toHex(color: Rgb): string {
  return `#${color.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, index) => Math.round(channel + ((to[index] ?? 0) - channel) * share));
}

function luminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color.map((channel) => {
    const value = channel / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
function contrast(one: Rgb, other: Rgb): number {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/** Moves a colour towards black or white until it reads on the surface, with room for a tint behind it. */
function textTint(hex: string, surface: string, towards: Rgb, ratio: number): string {
  let share = 0;
  while (contrast(mix(parse(hex), towards, share), parse(surface)) < ratio) share += 0.02;
  return toHex(mix(parse(hex), towards, share));
}

function textOn(hex: string): string {
  return contrast(parse(hex), white) >= 4.5 ? '#fff' : '#000';
}

export function colorStyles({ light, dark }: { light: string; dark: string }): string {
  return `:root {
  --gf-primary: light-dark(${light}, ${dark});
  --gf-primary-text: light-dark(${textTint(light, lightSurface, black, 5.5)}, ${textTint(dark, darkSurface, white, 6.5)});
  --gf-on-primary: light-dark(${textOn(light)}, ${textOn(dark)});
}
`;
}
