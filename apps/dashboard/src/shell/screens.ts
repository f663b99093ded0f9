import {
  type Icon,
  IconBox,
  IconCalendar,
  IconChartBar,
  IconInbox,
  IconLayoutKanban,
  IconPackageImport,
  IconReceipt,
  IconSettings,
  IconSquarePlus,
  IconTerminal2,
  IconTruck,
  IconUsers,
} from '@tabler/icons-react';
import type { FunctionComponent } from 'react';
import { InboxCount } from '../inbox/InboxCount.js';
import { ToInvoiceCount } from '../invoices/to-invoice.js';

export interface Screen {
  /** The server must serve it too: see src/platform/http/web-apps.ts. */
  path: string;
  /** What may follow the path, in the router's notation. */
  rest?: string;
  title: string;
  permission?: string;
  load: () => Promise<{ default: FunctionComponent }>;
  /** With this it is in the sidebar and the palette, and G then `key` goes to it. */
  menu?: { icon: Icon; key: string; group: 'work' | 'records' | 'shop'; Badge?: FunctionComponent };
}

export const SCREENS: Screen[] = [
  {
    path: '/',
    title: 'Jobs',
    load: () => import('../board/BoardScreen.js'),
    menu: { icon: IconLayoutKanban, key: 'j', group: 'work' },
  },
  {
    path: '/jobs',
    rest: '/$number',
    title: 'Work order',
    load: () => import('../job/JobScreen.js'),
  },
  {
    path: '/check-in',
    title: 'Check in',
    permission: 'work-orders:manage',
    load: () => import('../check-in/CheckInScreen.js'),
    menu: { icon: IconSquarePlus, key: 'n', group: 'work' },
  },
  {
    path: '/inbox',
    title: 'Inbox',
    load: () => import('../inbox/InboxScreen.js'),
    menu: { icon: IconInbox, key: 'i', group: 'work', Badge: InboxCount },
  },
  {
    path: '/calendar',
    title: 'Calendar',
    load: () => import('../calendar/CalendarScreen.js'),
    menu: { icon: IconCalendar, key: 'k', group: 'work' },
  },
  {
    path: '/orders',
    title: 'Orders',
    load: () => import('../orders/OrdersScreen.js'),
    menu: { icon: IconPackageImport, key: 'o', group: 'work' },
  },
  {
    path: '/invoices',
    title: 'Invoices',
    permission: 'invoices:write',
    load: () => import('../invoices/InvoicesScreen.js'),
    menu: { icon: IconReceipt, key: 'v', group: 'work', Badge: ToInvoiceCount },
  },
  {
    path: '/customers',
    rest: '/{-$id}',
    title: 'Customers',
    permission: 'customers:read',
    load: () => import('../customers/CustomersScreen.js'),
    menu: { icon: IconUsers, key: 'c', group: 'records' },
  },
  {
    path: '/parts',
    rest: '/{-$id}',
    title: 'Parts',
    load: () => import('../parts/PartsScreen.js'),
    menu: { icon: IconBox, key: 'p', group: 'records' },
  },
  {
    path: '/suppliers',
    rest: '/{-$id}',
    title: 'Suppliers',
    load: () => import('../suppliers/SuppliersScreen.js'),
    menu: { icon: IconTruck, key: 'u', group: 'records' },
  },
  {
    path: '/books',
    title: 'Books',
    permission: 'reports:read',
    load: () => import('../books/BooksScreen.js'),
    menu: { icon: IconChartBar, key: 'b', group: 'shop' },
  },
  {
    path: '/tools',
    title: 'Tool explorer',
    load: () => import('../tools/ToolsScreen.js'),
    menu: { icon: IconTerminal2, key: 't', group: 'shop' },
  },
  {
    path: '/settings',
    rest: '/{-$page}',
    title: 'Settings',
    load: () => import('../settings/SettingsScreen.js'),
    menu: { icon: IconSettings, key: 's', group: 'shop' },
  },
];
