import { messages } from "../messages.ts";

export const reportText = messages("reportText", {
  title: "Report",
  close: "Close",
  hint: "Tell the operator of this server about an abusive name or picture. Nobody is told who sent it.",
  thisTable: "This table",
  name: "Name",
  picture: "Picture",
  reportName: "Report the name {name}",
  reportPicture: "Report the picture of {name}",
  reportTableName: "Report the table's name",
  reported: "Reported",
  sent: "Thank you. The operator will see your report.",
});
