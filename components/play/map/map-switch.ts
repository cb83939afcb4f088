import { createSwitch } from '@/lib/client/preferences';

export const mapHidden = createSwitch('map-hidden');
