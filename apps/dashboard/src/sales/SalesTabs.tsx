import type { ReactNode } from 'react';
import { ScreenTabs } from '../kit/ScreenTabs.js';

const SCREENS = [
  { title: 'Leads', to: '/sales' },
  { title: 'Products', to: '/sales/products' },
  { title: 'FAQ', to: '/sales/faq' },
];

export function SalesTabs(): ReactNode {
  return <ScreenTabs label="Sales" screens={SCREENS} />;
}
