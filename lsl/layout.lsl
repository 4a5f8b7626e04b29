// Peril Dice: the furniture. Put this in the root prim, beside table.lsl and rezzer.lsl.
// It shapes and paints the parts as the server says, reports touches and sitters, and answers the number board.

// Link messages, numbered alike in each script.
integer REPLY = 7001;
integer INPUT = 7002;
integer REDRAW = 7003;
integer RENAMED = 7005;

integer NO_LINK = 999;    // no prim has this link number
integer BUSY_FOR = 8;     // seconds after a touch on a number

list parts;               // the number in each child prim's name, or 0, from link 2 on
string furniture;         // the call's record of the parts and textures
string surveyed;          // a digest of them
list sitters;             // avatar, part

// A chooser is the first eight characters of an avatar's key.
string ticket;            // the open choice, as the last "board" order gave it
integer count;
string free;
string allowed;
list choices;             // chooser, number: the oldest first
list busy;                // chooser, time

integer linkOf(integer part)
{
    if (part == 0) return LINK_THIS;
    integer index = llListFindList(parts, [part]);
    if (index < 0) return NO_LINK;
    return index + 2;
}

list numbersOf(string chooser)
{
    list numbers;
    integer index;
    for (index = 0; index < llGetListLength(choices); index += 2)
    {
        if (llList2String(choices, index) == chooser) numbers += [llList2Integer(choices, index + 1)];
    }
    return numbers;
}

// Leaves table.lsl what it adds to each call: the rest of the memory record, and this script's own.
writeRecords()
{
    string records = (string)llGetUsedMemory() + "|" + llLinksetDataRead("floater memory") + "\n" + furniture + "\nsitting";
    integer index;
    for (index = 0; index < llGetListLength(sitters); index += 2)
    {
        records += "|" + llDumpList2String(llList2List(sitters, index, index + 1), "=");
    }
    records += "\nchoosing";
    for (index = 0; index < llGetListLength(choices); index += 2)
    {
        string chooser = llList2String(choices, index);
        if (llListFindList(choices, [chooser]) == index)
        {
            records += "|" + chooser + "=" + llDumpList2String(numbersOf(chooser), ",");
        }
    }
    records += "\nbusy";
    for (index = 0; index < llGetListLength(busy); index += 2) records += "|" + llList2String(busy, index);
    llLinksetDataWrite("records", records);
}

// Sitters take the link numbers after the prims', so they change nothing here.
survey()
{
    parts = [];
    integer index;
    integer prims = llGetObjectPrimCount(llGetKey());
    for (index = 2; index <= prims; ++index)
    {
        string name = llGetLinkName(index);
        parts += [(llSubStringIndex(name, "peril:") == 0) * (integer)llDeleteSubString(name, 0, 5)];
    }
    integer whole;
    while (llListFindList(parts, [whole + 1]) >= 0) ++whole;
    furniture = "furniture|" + (string)whole;
    string digest = llMD5String(llList2CSV(parts), 0);
    for (index = 0; index < llGetInventoryNumber(INVENTORY_TEXTURE); ++index)
    {
        // The table's own textures have short, plain names.
        string texture = llGetInventoryName(INVENTORY_TEXTURE, index);
        if (texture == llEscapeURL(llGetSubString(texture, 0, 11)) && llStringLength(furniture) < 100)
        {
            furniture += "|" + texture;
            digest = llMD5String(digest + texture + (string)llGetInventoryKey(texture), 0);
        }
    }
    findSitters();
    if (digest != surveyed) llMessageLinked(LINK_THIS, REDRAW, "", NULL_KEY);
    surveyed = digest;
}

findSitters()
{
    list before = sitters;
    sitters = [];
    integer index;
    for (index = 0; index < llGetListLength(parts); ++index)
    {
        key sitter = llAvatarOnLinkSitTarget(index + 2);
        if (sitter != NULL_KEY && llList2Integer(parts, index) > 0) sitters += [sitter, llList2Integer(parts, index)];
    }
    writeRecords();
    reportMissing("stand|", before, sitters);
    reportMissing("sit|", sitters, before);
}

// Reports each avatar of the first list who is not in the second.
reportMissing(string input, list these, list those)
{
    integer index;
    for (index = 0; index < llGetListLength(these); index += 2)
    {
        key avatar = llList2Key(these, index);
        if (llListFindList(those, [avatar]) < 0) llMessageLinked(LINK_THIS, INPUT, input, avatar);
    }
}

// OpenSimulator 0.9.3 drops a change to faces alone when it overflows a packet. A spin of zero makes it send the whole prim.
setParams(integer link, list rules)
{
    llSetLinkPrimitiveParamsFast(link, rules + [PRIM_OMEGA, ZERO_VECTOR, 0.0, 0.0]);
}

glow(integer number, float strength)
{
    list cell = llParseString2List(llLinksetDataRead("number:" + (string)number), ["."], []);
    if (cell != []) setParams(linkOf(llList2Integer(cell, 0)), [PRIM_GLOW, llList2Integer(cell, 1), strength]);
}

dropChoice(integer index)
{
    glow(llList2Integer(choices, index + 1), 0.0);
    choices = llDeleteSubList(choices, index, index + 1);
}

integer isFree(integer number)
{
    return llSubStringIndex("," + free + ",", "," + (string)number + ",") >= 0;
}

integer mayChoose(string avatar)
{
    return llSubStringIndex(allowed, llGetSubString(avatar, 0, 7)) >= 0;
}

// Whoever loses a number to someone quicker keeps the rest of their choice.
openBoard(list fields)
{
    integer same = ticket == llList2String(fields, 1);
    ticket = llList2String(fields, 1);
    count = llList2Integer(fields, 2);
    free = llList2String(fields, 3);
    allowed = llList2String(fields, 4);
    integer index;
    for (index = llGetListLength(choices) - 2; index >= 0; index -= 2)
    {
        if (!same || !mayChoose(llList2String(choices, index)) || !isFree(llList2Integer(choices, index + 1)))
        {
            dropChoice(index);
        }
    }
    writeRecords();
}

string filled(string text, string blank, integer value)
{
    return llDumpList2String(llParseStringKeepNulls(text, [blank], []), (string)value);
}

choose(key avatar, integer number)
{
    string chooser = llGetSubString(avatar, 0, 7);
    string words = "taken";
    integer index = llListFindList(choices, [chooser, number]);
    if (index >= 0)
    {
        dropChoice(index);
        words = "dropped";
    }
    else if (isFree(number) && llListFindList(choices, [number]) < 0)
    {
        if (llGetListLength(numbersOf(chooser)) >= count) dropChoice(llListFindList(choices, [chooser]));
        choices += [chooser, number];
        glow(number, 0.2);
        words = "chosen";
    }
    index = llListFindList(busy, [chooser]);
    if (index >= 0) busy = llDeleteSubList(busy, index, index + 1);
    busy += [chooser, llGetUnixTime()];
    writeRecords();

    list numbers = numbersOf(chooser);
    integer left = count - llGetListLength(numbers);
    if (words == "chosen" && left == 0)
    {
        words = "complete";
        llMessageLinked(LINK_THIS, INPUT, "choice|" + ticket + "|" + llDumpList2String(numbers, ","), avatar);
    }
    llRegionSayTo(avatar, 0, filled(filled(llLinksetDataRead("words:" + words), "{number}", number), "{left}", left));
}

// Each field is PART.FACE=NUMBER.
noteCells(list fields)
{
    integer index;
    for (index = 1; index < llGetListLength(fields); ++index)
    {
        list pair = llParseString2List(llList2String(fields, index), ["="], []);
        llLinksetDataWrite("cell:" + llList2String(pair, 0), llList2String(pair, 1));
        llLinksetDataWrite("number:" + llList2String(pair, 1), llList2String(pair, 0));
    }
}

// How a value is written says what its type is.
list typed(string value)
{
    string first = llGetSubString(value, 0, 0);
    if (first == "'") return [llUnescapeURL(llDeleteSubString(value, 0, 0))];
    if (first == "<" && llGetListLength(llParseString2List(value, [","], [])) == 4) return [(rotation)value];
    if (first == "<") return [(vector)value];
    if (llSubStringIndex(value, ".") >= 0) return [(float)value];
    return [(integer)value];
}

// A face is FACE,REPEAT_U,REPEAT_V,OFFSET_U,OFFSET_V,RRGGBB.
list painted(string face, string texture, float turn)
{
    list values = llParseString2List(face, [","], []);
    integer side = llList2Integer(values, 0);
    integer colour = (integer)("0x" + llList2String(values, 5));
    return [
        PRIM_TEXTURE, side, texture, <llList2Float(values, 1), llList2Float(values, 2), 0.0>,
            <llList2Float(values, 3), llList2Float(values, 4), 0.0>, turn,
        PRIM_COLOR, side, <(colour >> 16), ((colour >> 8) & 255), (colour & 255)> / 255.0, 1.0];
}

runOrder(string line)
{
    list fields = llParseStringKeepNulls(line, ["|"], []);
    string verb = llList2String(fields, 0);
    string second = llList2String(fields, 2);
    integer link = linkOf(llList2Integer(fields, 1));
    list rules;
    integer index;
    if (verb == "faces")
    {
        for (index = 4; index < llGetListLength(fields); ++index)
        {
            rules += painted(llList2String(fields, index), second, llList2Float(fields, 3));
        }
    }
    else if (verb == "prim")
    {
        for (index = 2; index < llGetListLength(fields); ++index) rules += typed(llList2String(fields, index));
    }
    else if (verb == "camera") llSetLinkCamera(link, (vector)second, (vector)llList2String(fields, 3));
    else if (verb == "cells") noteCells(fields);
    else if (verb == "words") llLinksetDataWrite("words:" + llList2String(fields, 1), llUnescapeURL(second));
    else if (verb == "board")
    {
        llLinksetDataWrite("board", line);
        openBoard(fields);
    }
    else if (verb == "parts")
    {
        // rezzer.lsl may be added later, and the server says this only once.
        llLinksetDataWrite("parts", llList2String(fields, 1));
        if (link == NO_LINK && llGetInventoryType(llLinksetDataRead("rezzer")) != INVENTORY_SCRIPT)
        {
            llRegionSayTo((key)llLinksetDataRead("owner"), 0, "The table needs rezzer.lsl to build its parts.");
        }
    }
    else if (verb == "burst")
    {
        llParticleSystem([
            PSYS_PART_FLAGS, PSYS_PART_EMISSIVE_MASK | PSYS_PART_INTERP_COLOR_MASK,
            PSYS_SRC_PATTERN, PSYS_SRC_PATTERN_EXPLODE, PSYS_SRC_ACCEL, <0.0, 0.0, -1.0>,
            PSYS_PART_START_COLOR, (vector)llList2String(fields, 1), PSYS_PART_START_SCALE, <0.12, 0.12, 0.0>,
            PSYS_SRC_BURST_PART_COUNT, (integer)second, PSYS_SRC_BURST_RATE, 0.25, PSYS_SRC_BURST_SPEED_MAX, 3.0,
            PSYS_PART_MAX_AGE, 4.0, PSYS_SRC_MAX_AGE, 1.0]);
    }
    else if (verb == "screen")
    {
        string url = llUnescapeURL(llList2String(fields, 3));
        llSetLinkMedia(link, (integer)second, [
            PRIM_MEDIA_CURRENT_URL, url, PRIM_MEDIA_HOME_URL, url, PRIM_MEDIA_AUTO_PLAY, TRUE,
            PRIM_MEDIA_WIDTH_PIXELS, 1024, PRIM_MEDIA_HEIGHT_PIXELS, 1024,
            PRIM_MEDIA_PERMS_INTERACT, PRIM_MEDIA_PERM_NONE, PRIM_MEDIA_PERMS_CONTROL, PRIM_MEDIA_PERM_NONE]);
    }
    if (rules != []) setParams(link, rules);
}

default
{
    state_entry()
    {
        llLinksetDataWrite("layout", llGetScriptName());
        survey();
        // The open choice outlasts a reset of this script. What was chosen does not.
        runOrder(llLinksetDataRead("board"));
        integer number;
        while (llLinksetDataRead("number:" + (string)(++number)) != "") glow(number, 0.0);
        llSetTimerEvent(2.0);
    }

    on_rez(integer parameter)
    {
        llResetScript();
    }

    changed(integer change)
    {
        if (change & (CHANGED_LINK | CHANGED_INVENTORY | CHANGED_REGION_START)) survey();
    }

    link_message(integer sender, integer kind, string body, key id)
    {
        if (kind == RENAMED) survey();
        if (kind != REPLY) return;
        list lines = llParseString2List(body, ["\n"], []);
        body = "";
        llParticleSystem([]);
        integer line;
        for (line = 1; line < llGetListLength(lines); ++line) runOrder(llList2String(lines, line));
    }

    touch_start(integer touchers)
    {
        integer index;
        for (index = 0; index < touchers; ++index)
        {
            key avatar = llDetectedKey(index);
            integer part = 0;
            if (llDetectedLinkNumber(index) > 1) part = llList2Integer(parts, llDetectedLinkNumber(index) - 2);
            string face = (string)llDetectedTouchFace(index);
            string cell = (string)part + "." + face;
            string number = llLinksetDataRead("cell:" + cell);
            // A newer server may have moved the number to another cell.
            if (mayChoose(avatar) && llLinksetDataRead("number:" + number) == cell) choose(avatar, (integer)number);
            else llMessageLinked(LINK_THIS, INPUT, "touch|" + (string)part + "|" + face, avatar);
        }
    }

    timer()
    {
        if (busy == []) return;
        while (busy != [] && llList2Integer(busy, 1) <= llGetUnixTime() - BUSY_FOR) busy = llDeleteSubList(busy, 0, 1);
        writeRecords();
    }
}
