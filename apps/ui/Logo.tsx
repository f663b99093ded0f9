import type { ReactNode } from 'react';
import logo from './logo.svg';

export function Logo({ size = 24 }: { size?: number }): ReactNode {
  return <img src={logo} alt="Bayline" width={size} height={size} />;
}
