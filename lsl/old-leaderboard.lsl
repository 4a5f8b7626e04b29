// Peril Dice: drop this into an old 2.8.x table. It prints that table's leaderboard to its owner and changes nothing.

string record(integer index)
{
    string n = (string)index;
    string name = llGetSubString(llLinksetDataRead("lb_player_" + n), 0, 199); // a chat line holds 1,023 bytes
    if (name == "") return "";
    return "wins=" + (string)((integer)llLinksetDataRead("lb_wins_" + n))
        + " losses=" + (string)((integer)llLinksetDataRead("lb_losses_" + n)) + " name=\"" + name + "\"";
}

default
{
    state_entry()
    {
        integer count = (integer)llLinksetDataRead("lb_count");
        integer total;
        integer said;
        integer i;
        string digest;
        for (i = 0; i < count; ++i) if (record(i) != "") digest = llMD5String(digest + record(i), ++total);
        if (total == 0)
        {
            llOwnerSay("This object holds no Peril Dice 2.8 leaderboard. Try the prim or linkset that shows it.");
            return;
        }
        // The stamp tells one table from another, and one state of its leaderboard from the next.
        string stamp = " of " + (string)total + " (" + llGetSubString(llGetKey(), 0, 3) + "-" + llGetSubString(digest, 0, 5) + ")";
        llOwnerSay("Peril Dice records 1 to " + (string)total + stamp + " follow.");
        for (i = 0; i < count; ++i)
        {
            if (record(i) != "") llOwnerSay("Peril Dice record " + (string)(++said) + stamp + " " + record(i));
            llSleep(0.2); // chat that comes too fast is dropped
        }
        llOwnerSay("Done. Paste all of that into Host menu > Records at your new table, then delete this script.");
    }
}
