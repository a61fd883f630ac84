import { mount } from '../client/mount.tsx';
import { MyDatasets } from './MyDatasets.tsx';

export function open(): void {
  const unmount = mount(<MyDatasets onClose={() => unmount()} />);
}
