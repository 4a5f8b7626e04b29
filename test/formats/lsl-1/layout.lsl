// Peril Dice: lays out the linked displays. Put this in the root prim, beside the table's script.
// A prim named "Object" becomes the next missing display. Prims with any other name are left alone.

list PARTS = ["status", "dice", "leaderboard", "scoreboard", "seat1", "seat2", "seat3", "seat4", "seat5",
    "seat6", "seat7", "seat8", "seat9", "seat10", "screen"];

// What the notecard "config" can move: name, offset, rotation. With no rotation, a display faces the root's -Y.
list DEFAULTS = [
    "scoreboard", <0.0, 2.0, 1.2>, ZERO_ROTATION,
    "status", <0.0, 2.0, 3.1>, ZERO_ROTATION,
    "leaderboard", <3.4, 2.0, 0.6>, ZERO_ROTATION,
    "dice", <0.0, 0.0, 0.8>, ZERO_ROTATION,
    "screen", <-3.4, 2.0, 1.3>, ZERO_ROTATION];

list places;
string atlas;
key query;
integer line;

readConfig()
{
    places = DEFAULTS;
    atlas = "";
    line = 0;
    query = NULL_KEY;
    if (llGetInventoryType("config") == INVENTORY_NOTECARD) query = llGetNotecardLine("config", 0);
    else layOut();
}

integer isNumber(string text)
{
    text = llStringTrim(text, STRING_TRIM);
    if (llSubStringIndex(text, "-") == 0 || llSubStringIndex(text, "+") == 0) text = llDeleteSubString(text, 0, 0);
    string notDigits = (string)llParseString2List((string)llParseString2List(text, ["0", "1", "2", "3", "4"], []),
        ["5", "6", "7", "8", "9"], []);
    return text != notDigits && (notDigits == "" || notDigits == ".");
}

// A cast would quietly turn a typing mistake into zeros.
integer isTuple(string text, integer size)
{
    if (llGetSubString(text, 0, 0) != "<" || llGetSubString(text, -1, -1) != ">") return FALSE;
    list numbers = llParseStringKeepNulls(llGetSubString(text, 1, -2), [","], []);
    if (llGetListLength(numbers) != size) return FALSE;
    while (size--) if (!isNumber(llList2String(numbers, size))) return FALSE;
    return TRUE;
}

// Gives what is wrong with the line, or "".
string readLine(string text)
{
    text = llStringTrim(llList2String(llParseStringKeepNulls(text, ["#"], []), 0), STRING_TRIM);
    if (text == "") return "";
    list pair = llParseStringKeepNulls(text, ["="], []);
    if (llGetListLength(pair) != 2) return "it should be key=value";
    string name = llToLower(llStringTrim(llList2String(pair, 0), STRING_TRIM));
    string value = llStringTrim(llList2String(pair, 1), STRING_TRIM);
    if (name == "atlas")
    {
        if ((key)value) atlas = value;
        else if (value != "") return "the atlas should be a texture's key";
        return "";
    }
    list words = llParseStringKeepNulls(name, ["_"], []);
    // The Second Life game's notecards name channels, which are not needed here.
    if (llList2String(words, -1) == "channel") return "";
    integer index = llListFindList(places, [llList2String(words, 0)]);
    if (index >= 0 && name == llList2String(words, 0) + "_offset")
    {
        if (!isTuple(value, 3)) return "an offset looks like <0, 2, 1.2>";
        if (llVecMag((vector)value) > 50.0) return "a linked prim cannot be that far away";
        places = llListReplaceList(places, [(vector)value], index + 1, index + 1);
    }
    else if (index >= 0 && name == llList2String(words, 0) + "_rotation")
    {
        if (!isTuple(value, 4)) return "a rotation looks like <0, 0, 0, 1>";
        places = llListReplaceList(places, [(rotation)value], index + 2, index + 2);
    }
    else return "there is no setting called " + name;
    return "";
}

integer linkNamed(string name)
{
    integer link;
    for (link = 2; link <= llGetObjectPrimCount(llGetKey()); ++link) if (llGetLinkName(link) == name) return link;
    return 0;
}

place(integer link, string part)
{
    string anchor = part;
    vector size = <1.4, 0.05, 1.4>;
    vector within = ZERO_VECTOR;
    rotation turn = ZERO_ROTATION;
    vector top = <1.0, 1.0, 0.0>;
    vector shear = ZERO_VECTOR;
    if (part == "dice") size = <0.5, 0.5, 0.5>;
    else if (part == "leaderboard") size = <1.8, 0.2, 0.1>;
    else if (part == "scoreboard") size = <4.4, 0.05, 2.3>;
    else if (part == "screen") size = <2.0, 0.05, 2.0>;
    else if (part != "status")
    {
        // A tile lies on its side and tapers, to show two faces at once: the picture, and the hearts below it.
        integer seat = (integer)llGetSubString(part, 4, -1) - 1;
        anchor = "scoreboard";
        size = <0.6, 0.8, 0.05>;
        within = <(seat % 5 - 2) * 0.84, -0.06, 0.45 - (seat / 5) * 1.1>;
        turn = llEuler2Rot(<PI_BY_TWO, 0.0, 0.0>);
        top = <1.0, 0.75, 0.0>;
        shear = <0.0, 0.125, 0.0>;
    }
    integer index = llListFindList(places, [anchor]);
    rotation facing = llList2Rot(places, index + 2);
    llSetLinkPrimitiveParamsFast(link, [
        PRIM_NAME, "peril:" + part,
        PRIM_TYPE, PRIM_TYPE_BOX, PRIM_HOLE_DEFAULT, <0.0, 1.0, 0.0>, 0.0, ZERO_VECTOR, top, shear,
        PRIM_SIZE, size, PRIM_FULLBRIGHT, ALL_SIDES, TRUE,
        PRIM_POS_LOCAL, llList2Vector(places, index + 1) + within * facing, PRIM_ROT_LOCAL, turn * facing]);
}

layOut()
{
    integer index;
    for (index = 0; index < llGetListLength(PARTS); ++index)
    {
        string part = llList2String(PARTS, index);
        integer link = linkNamed("peril:" + part);
        if (!link) link = linkNamed("Object");
        if (link) place(link, part);
    }
    if (atlas == "") llLinksetDataDelete("atlas");
    else llLinksetDataWrite("atlas", atlas);
    llLinksetDataWrite("layout memory", (string)llGetUsedMemory());
    llMessageLinked(LINK_THIS, 0, "laid out", NULL_KEY);
}

default
{
    state_entry()
    {
        readConfig();
    }

    on_rez(integer parameter)
    {
        llResetScript();
    }

    changed(integer change)
    {
        // Sitting down also counts as a change of links, and is no reason to move anything.
        if ((change & CHANGED_INVENTORY) || ((change & CHANGED_LINK) && linkNamed("Object"))) readConfig();
    }

    link_message(integer sender, integer number, string message, key id)
    {
        if (message == "layout") readConfig();
    }

    dataserver(key id, string text)
    {
        if (id != query) return;
        if (text == EOF)
        {
            layOut();
            return;
        }
        string problem = readLine(text);
        ++line;
        if (problem != "") llOwnerSay("config line " + (string)line + " was skipped: " + problem + ".");
        query = llGetNotecardLine("config", line);
    }
}
