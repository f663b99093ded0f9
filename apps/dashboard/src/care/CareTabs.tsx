import type { ReactNode } from 'react';
import { ScreenTabs } from '../kit/ScreenTabs.js';

const SCREENS = [
  { title: 'Cases', to: '/care' },
  { title: 'Procedures', to: '/care/procedures' },
  { title: 'Maintenance', to: '/care/maintenance' },
];

export function CareTabs(): ReactNode {
  return <ScreenTabs label="Care" screens={SCREENS} />;
}
