import { mount } from '../client/mount.tsx';
import { MyDatasets } from './MyDatasets.tsx';

export function open(): void {
  const props = document.querySelector<HTMLElement>('.mine-button')?.dataset.props;
  if (!props) return;
  const unmount = mount(<MyDatasets {...JSON.parse(props)} onClose={() => unmount()} />);
}
