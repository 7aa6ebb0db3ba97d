import { Icon, type IconName } from "./Icon";

/** What a list says while there is nothing in it. */
export const Empty = ({ icon, text }: { icon: IconName; text: string }) => (
  <div class="empty">
    <Icon name={icon} />
    <p>{text}</p>
  </div>
);
