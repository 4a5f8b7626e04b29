export { TargetButton } from "./TargetButton.tsx";
export { heldText, VendettaActions } from "./VendettaActions.tsx";
