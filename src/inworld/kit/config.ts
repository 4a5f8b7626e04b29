import { BOARD_NAMES, TEXTURE_NAMES } from "../furniture/index.ts";

/** The notecard "config". Every setting is commented out, so that the server's defaults apply. */
export const CONFIG_TEXT = `# Peril Dice: the notecard called config. Remove a line's # to use it, and save.
# The server's address, if it has moved. The table keeps its game and leaderboard.
# server=https://dice.example.org/
# Usernames or keys of those who host besides the owner, as for a table deeded to a group.
# hosts=ann.smith, bob
# A texture's key, in place of the one in the contents: ${TEXTURE_NAMES.join(", ")}.
# atlas=01234567-89ab-cdef-0123-456789abcdef
# Where a board stands, in metres from the table's foot: ${BOARD_NAMES.join(", ")}.
# scoreboard_offset=<-6.9, 1.3, 1.8>
# scoreboard_rotation=<0, 0, 0, 1>
`;
