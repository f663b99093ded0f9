import type { ReactNode } from 'react';
import { mountApp } from '../../ui/index.js';
import { accountPage } from './account-page.js';
import { consentPage } from './consent-page.js';
import { customerLinkPage, customerPage, pairPage } from './customer-pages.js';
import { pinPage } from './pin-page.js';
import { legalPage, mailPage } from './reading-pages.js';
import { Aside, Screen } from './Screen.js';
import { get, type Session } from './server.js';
import { setUpPage } from './set-up-page.js';
import { choosePasswordPage, forgotPage, shopPage, signInPage } from './staff-pages.js';

/** Nearly every step changes a cookie, so each page is a fresh load: it fetches, then shows or redirects. */
type Page = (session: Session) => ReactNode | Promise<ReactNode>;

const PAGES = new Map<string, Page>([
  ['sign-in', signInPage],
  ['shop', shopPage],
  ['forgot', forgotPage],
  ['reset', () => choosePasswordPage('reset')],
  ['invitation', () => choosePasswordPage('invitation')],
  ['set-up', setUpPage],
  ['pin', pinPage],
  ['customer', customerPage],
  ['customer-link', customerLinkPage],
  ['pair', pairPage],
  ['consent', consentPage],
  ['privacy', () => legalPage('privacy')],
  ['terms', () => legalPage('terms')],
  ['mail', mailPage],
]);

function problemPage({ message }: Error): ReactNode {
  return (
    <Screen title="That didn’t work" lead={message}>
      <Aside href="/account/sign-in">Staff sign-in</Aside>
      <Aside href="/account/customer">Customer sign-in</Aside>
    </Screen>
  );
}

// A second emailed link opened in this tab differs only in its fragment.
addEventListener('hashchange', () => location.reload());

const page = PAGES.get(location.pathname.split('/')[2] ?? '') ?? accountPage;
void get<Session>('/auth/session').then(page).catch(problemPage).then(mountApp);
