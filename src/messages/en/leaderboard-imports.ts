import { messages } from "../messages.ts";

// In both groups of refusals each key is a `reason`, which programs rely on: never rename one.

export const fileRefusals = messages("fileRefusals", {
  file_not_text: "That is not a text file. If it is a spreadsheet, save it as CSV and choose that file.",
  damaged_character: "A character is damaged. Save the file again as UTF-8.",
  no_rows: "There are no records in that file.",
  too_many_rows:
    "That file has more than {max, number} rows, which is too many for a leaderboard. Is it the right one?",
  no_header: "No header was found. Put “Name,Wins,Losses” above the rows, or give a list like Ann:3:1|Ben:0:2.",

  name_missing: "The name is missing.",
  count_missing: "“{name}” has no {column, select, wins {wins} other {losses}}. Write 0 for none.",
  count_ambiguous:
    "The {column, select, wins {wins} other {losses}} of “{name}” are “{value}”, which could be a decimal or {digits}. Write it without the “{mark}”.",
  count_negative: "The {column, select, wins {wins} other {losses}} of “{name}” are “{value}”, which is negative.",
  count_not_whole:
    "The {column, select, wins {wins} other {losses}} of “{name}” are “{value}”, which is not a whole number.",
  count_too_large:
    "The {column, select, wins {wins} other {losses}} of “{name}” are “{value}”, which is over the limit of {max, number}.",

  column_missing:
    "The header has no column called “{wanted}”. Its headings are {list}. Choose the one that holds the {column, select, name {names} wins {wins} other {losses}}.",
  column_chosen_twice: "“{heading}” was chosen for two columns. Choose a different heading for each.",
  column_repeated:
    "The header has two columns of {column, select, name {names} wins {wins} other {losses}}. Remove or rename one.",
  too_many_cells: "It has more cells than the header. Put quotes around any cell that holds a “{delimiter}”.",
  too_many_uneven_rows:
    "Over {max, number} rows are not as wide as the header. Give every row {cells, plural, one {{cells} cell} other {{cells} cells}}.",
  unclosed_quote: "A quotation mark is opened and not closed where its cell ends.",

  json_broken: "The JSON is broken or cut short. Look for a stray or missing comma, quote or bracket.",
  json_without_rows: "That JSON has no list of “rows”, each with a name, wins and losses.",
  row_not_object: "A row must be an object with a name, wins and losses.",

  entry_ambiguous: "“{value}” could be Name:Wins:Losses or Wins,Losses,Name. Put it in a CSV file instead.",
  entry_malformed: "“{value}” is neither Name:Wins:Losses nor Wins,Losses,Name.",

  chat_without_rows: "There are no records in that chat: the script found none.",
  chat_from_two_tables: "Line {line} and line {otherLine} come from two tables. Paste one table at a time.",
  chat_row_out_of_range: "There is no record {number} of {total}.",
  chat_rows_differ: "Record {number} is there twice, and the two differ. Remove the wrong one.",
  chat_rows_missing:
    "The chat is missing {count, plural, one {record} other {records}} {numbers} of {total}. Copy every line whole, or run the script again.",
});

export const fileRefusalParts = messages("fileRefusalParts", {
  atLine: "Line {line}: {message}",
  atEntry: "Line {line}, entry {entry}: {message}",
  atRow: "Line {line}, row {row}: {message}",
  range: "{first} to {last}",
  andMore: "{list} and more",
  quoted: "“{text}”",
});

export const leaderboardRefusals = messages("leaderboardRefusals", {
  total_too_large: "That would give {name} more than {max, number} wins or losses.",
  leaderboard_full:
    "A leaderboard holds at most {max, number} rows. This file would add {adding, number}, and there is room for {room, number}.",
  skip_out_of_range: "Row {index} cannot be skipped: the file's rows are numbered from 0 to {last}.",
  no_row_to_remove: "That row is not on the leaderboard. It may be removed or merged already.",
  not_imported_row: "That is not an imported row. It may be merged already.",
  no_player_to_merge_into: "Merge into a real player who is seated or on the leaderboard.",
});
