import { Logo, mountApp } from '../../ui/index.js';

mountApp(<Logo />);
