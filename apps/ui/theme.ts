import { createTheme, type CSSVariablesResolver, type MantineThemeOverride } from '@mantine/core';

/** Dense type, hairline borders and one accent. */
export const theme: MantineThemeOverride = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  fontSizes: { xs: '0.75rem', sm: '0.8125rem', md: '0.875rem', lg: '1rem', xl: '1.125rem' },
  headings: {
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.375rem' },
      h2: { fontSize: '1.0625rem' },
      h3: { fontSize: '0.9375rem' },
    },
  },
  defaultRadius: 6,
  primaryColor: 'accent',
  primaryShade: 6,
  black: '#17181c',
  colors: {
    accent: [
      '#eef1ff',
      '#dde2fb',
      '#c0c8f6',
      '#a2aef2',
      '#8593ec',
      '#6473e0',
      '#4c5bd4',
      '#404ebd',
      '#3643a3',
      '#2b3684',
    ],
    dark: [
      '#e6e7eb',
      '#c2c4cc',
      '#9a9da8',
      '#7c7f8a',
      '#2f3139',
      '#26282e',
      '#1d1e23',
      '#16171b',
      '#101114',
      '#0b0c0e',
    ],
  },
});

/** Mantine's own dimmed and error text fall short of 4.5:1. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#62656f',
    '--mantine-color-error': '#c42b2b',
    '--bayline-canvas': '#f7f7f9',
  },
  dark: {
    '--mantine-color-error': '#ff8f8f',
    '--mantine-color-anchor': '#a2aef2',
    '--bayline-canvas': '#101114',
  },
});
