import type { ReactNode } from 'react';
import { ask, mountApp } from '../../ui/index.js';
import { RepairApi, type Shop } from './api.js';
import { Frame } from './Frame.js';
import { LinkPage } from './LinkPage.js';
import './portal.css';
import { RepairPage } from './RepairPage.js';
import { RepairsPage } from './RepairsPage.js';

interface Session {
  customer: { name: string; shop: Shop; csrfToken: string; linked: boolean } | null;
}

async function pageHere(): Promise<ReactNode> {
  const [, , section, repairNumber] = location.pathname.split('/');
  if (section === 'approve') {
    const token = /token=([\w-]*)/.exec(location.hash)?.[1] ?? '';
    return <LinkPage api={new RepairApi('/portal/api/link', { 'x-approval-token': token })} />;
  }

  const { customer } = await ask<Session>('/auth/session');
  if (!customer?.linked) {
    const next = new URLSearchParams({ next: location.pathname });
    location.replace(`/account/${customer ? 'pair' : 'customer'}?${next}`);
    return null;
  }
  if (!repairNumber) return <RepairsPage name={customer.name} shop={customer.shop} />;

  const headers = { 'x-csrf-token': customer.csrfToken };
  return <RepairPage api={new RepairApi(`/portal/api/repairs/${repairNumber}`, headers)} />;
}

// A second link opened in this tab differs only in its fragment.
addEventListener('hashchange', () => location.reload());

void pageHere()
  .catch(({ message }: Error) => <Frame title="That didn’t load" lead={message} />)
  .then(mountApp);
