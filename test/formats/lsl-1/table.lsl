// Peril Dice: the table. Put this in the root prim.
// It is only a terminal: it reports touches and answers, and does what the server's reply says.

string SERVER = "{{SERVER}}";

float LEAST_GAP = 1.1;    // between a reply and the next request: under every grid's rate limit
float WATCHDOG = 20.0;    // a reply can be lost without a word
integer MOST_INPUTS = 16;
integer MOST_DIALOGS = 20;
integer SEATS = 10;

string run;               // new whenever this script starts afresh
integer number;           // of the reply that is awaited
string cursor;            // the server's own note of what this table has shown
list inputs;              // kept until a reply says that they were taken
integer waiting;
integer failures;
integer redraw;
key request;

list dialogs;             // avatar, listen handle, ticket
integer floaterChannel;
list floaters;            // for each seat, its floater's key or the time at which one was last rezzed
integer floaterMemory;
key pictureRequest;
string pictureAvatar;

string randomId()
{
    return llGetSubString(llMD5String((string)llGenerateKey() + (string)llFrand(1.0), 0), 0, 11);
}

string namesOf(key avatar)
{
    return llEscapeURL(llGetDisplayName(avatar)) + "|" + llEscapeURL(llGetUsername(avatar));
}

// One token for each server, so that trying another server does not lose this one's table.
string tokenName()
{
    return "token:" + llMD5String(SERVER, 0);
}

string floaterOrder(integer seat)
{
    return llLinksetDataRead("floater:" + (string)seat);
}

callServer()
{
    list parts;
    integer link;
    integer prims = llGetObjectPrimCount(llGetKey());
    for (link = 2; link <= prims; ++link)
    {
        string name = llGetLinkName(link);
        if (llSubStringIndex(name, "peril:") == 0) parts += [llEscapeURL(llGetSubString(name, 6, -1)) + "=" + (string)link];
    }
    list here;
    integer seat;
    for (seat = 0; seat < SEATS; ++seat)
    {
        key avatar = llList2Key(llParseStringKeepNulls(floaterOrder(seat), ["|"], []), 1);
        if (avatar) if (llGetAgentSize(avatar) != ZERO_VECTOR) here += [avatar];
    }
    list lines = [
        llDumpList2String(["call", 1, number, run, llLinksetDataRead(tokenName()), llGetKey(), cursor, redraw], "|"),
        "owner|" + (string)llGetOwner() + "|" + namesOf(llGetOwner()),
        "grid|" + llEscapeURL(llGetEnv("sim_channel")),
        "parts|" + llLinksetDataRead("atlas") + "|" + llDumpList2String(parts, "|"),
        "here|" + llDumpList2String(here, "|"),
        llDumpList2String(["memory", llGetUsedMemory(), llLinksetDataRead("layout memory"), floaterMemory], "|")
    ];
    request = llHTTPRequest(SERVER + "api/inworld",
        [HTTP_METHOD, "POST", HTTP_MIMETYPE, "text/plain;charset=utf-8", HTTP_BODY_MAXLENGTH, 6144, HTTP_VERBOSE_THROTTLE, FALSE],
        llDumpList2String(lines + inputs, "\n"));
    waiting = request != NULL_KEY;
    if (waiting) llSetTimerEvent(WATCHDOG);
    else llSetTimerEvent(2.0);
}

// Slow enough never to collect five errors in a minute, which would get the script throttled.
backOff()
{
    waiting = FALSE;
    redraw = TRUE;
    llSetText("Peril Dice cannot reach its server.\nIt keeps trying by itself.", <1.0, 0.5, 0.3>, 1.0);
    llSetTimerEvent(llList2Float([5.0, 10.0, 20.0, 30.0], failures));
    if (failures < 3) ++failures;
}

report(string kind, key avatar, string details)
{
    if (failures > 0 || llGetListLength(inputs) >= MOST_INPUTS)
    {
        llRegionSayTo(avatar, 0, "Peril Dice is waiting for its server. Please give it a moment.");
    }
    if (llGetListLength(inputs) >= MOST_INPUTS) return;
    inputs += [kind + "|" + randomId() + "|" + (string)avatar + "|" + details];
    if (waiting || failures > 0) return;
    float pause = LEAST_GAP - llGetTime();
    if (pause < 0.05) pause = 0.05;
    llSetTimerEvent(pause);
}

closeDialog(integer index)
{
    if (index < 0) return;
    llListenRemove(llList2Integer(dialogs, index + 1));
    dialogs = llDeleteSubList(dialogs, index, index + 2);
}

// Each dialog has its own channel and hears only its own avatar, so an older one does nothing.
openDialog(key avatar, string ticket, string text, list buttons)
{
    closeDialog(llListFindList(dialogs, [avatar]));
    if (llGetListLength(dialogs) >= MOST_DIALOGS * 3) closeDialog(0);
    integer channel = -1000 - (integer)("0x" + llGetSubString(randomId(), 0, 6));
    dialogs += [avatar, llListen(channel, "", avatar, ""), ticket];
    llDialog(avatar, text, buttons, channel);
}

// An order of the seat's number alone makes its floater go.
setFloater(integer seat, string order)
{
    if (order == (string)seat)
    {
        llLinksetDataDelete("floater:" + order);
        floaters = llListReplaceList(floaters, [0], seat, seat);
    }
    else llLinksetDataWrite("floater:" + (string)seat, order);
    llRegionSay(floaterChannel, order);
}

sweepFloaters()
{
    integer seat;
    for (seat = 0; seat < SEATS; ++seat) setFloater(seat, (string)seat);
}

integer hasFloater(integer seat)
{
    if (llGetListEntryType(floaters, seat) != TYPE_KEY) return FALSE;
    return llGetObjectDetails(llList2Key(floaters, seat), [OBJECT_POS]) != [];
}

// Rezzing can fail silently, so a floater that has not said hello is tried again later.
rezMissingFloaters()
{
    if (llGetInventoryType("Peril Floater") != INVENTORY_OBJECT) return;
    integer seat;
    for (seat = 0; seat < SEATS; ++seat)
    {
        integer triedAt = 0;
        if (llGetListEntryType(floaters, seat) == TYPE_INTEGER) triedAt = llList2Integer(floaters, seat);
        if (floaterOrder(seat) != "" && !hasFloater(seat) && llGetUnixTime() - triedAt > 15)
        {
            floaters = llListReplaceList(floaters, [llGetUnixTime()], seat, seat);
            llRezObject("Peril Floater", llGetPos() + <0.0, 0.0, 1.0>, ZERO_VECTOR, ZERO_ROTATION, seat + 1);
        }
    }
}

greetFloater(key floater, list hello)
{
    if (llList2Key(llGetObjectDetails(floater, [OBJECT_REZZER_KEY]), 0) != llGetKey()) return;
    integer seat = llList2Integer(hello, 0);
    floaterMemory = llList2Integer(hello, 1);
    string order = floaterOrder(seat);
    if (order == "" || (hasFloater(seat) && llList2Key(floaters, seat) != floater)) order = (string)seat;
    else floaters = llListReplaceList(floaters, [floater], seat, seat);
    llRegionSayTo(floater, floaterChannel, order);
}

burst(vector colour, integer count)
{
    llParticleSystem([
        PSYS_PART_FLAGS, PSYS_PART_EMISSIVE_MASK | PSYS_PART_INTERP_COLOR_MASK,
        PSYS_SRC_PATTERN, PSYS_SRC_PATTERN_EXPLODE, PSYS_SRC_ACCEL, <0.0, 0.0, -1.0>,
        PSYS_PART_START_COLOR, colour, PSYS_PART_END_COLOR, <1.0, 1.0, 1.0>, PSYS_PART_START_SCALE, <0.12, 0.12, 0.0>,
        PSYS_SRC_BURST_PART_COUNT, count, PSYS_SRC_BURST_RATE, 0.25, PSYS_SRC_BURST_SPEED_MIN, 1.0,
        PSYS_SRC_BURST_SPEED_MAX, 3.0, PSYS_PART_MAX_AGE, 4.0, PSYS_SRC_MAX_AGE, 1.0]);
}

obey(string line)
{
    list fields = llParseStringKeepNulls(line, ["|"], []);
    string verb = llList2String(fields, 0);
    string first = llList2String(fields, 1);
    string second = llList2String(fields, 2);
    string last = llUnescapeURL(llList2String(fields, -1));
    if (verb == "cursor") cursor = first;
    else if (verb == "token") llLinksetDataWrite(tokenName(), first);
    else if (verb == "say") llSay(0, last);
    else if (verb == "tell") llRegionSayTo((key)first, 0, last);
    else if (verb == "text") llSetLinkPrimitiveParamsFast((integer)first, [PRIM_TEXT, last, (vector)second, 1.0]);
    else if (verb == "floater") setFloater((integer)first, llGetSubString(line, 8, -1));
    else if (verb == "sweep") sweepFloaters();
    else if (verb == "burst") burst((vector)first, (integer)second);
    else if (verb == "layout") llMessageLinked(LINK_THIS, 0, "layout", NULL_KEY);
    else if (verb == "face")
    {
        llSetLinkPrimitiveParamsFast((integer)first, [
            PRIM_TEXTURE, (integer)second, llList2String(fields, 3),
                (vector)llList2String(fields, 4), (vector)llList2String(fields, 5), 0.0,
            PRIM_COLOR, (integer)second, (vector)llList2String(fields, 6), 1.0,
            PRIM_GLOW, (integer)second, (float)last]);
    }
    else if (verb == "media")
    {
        llSetLinkMedia((integer)first, (integer)second, [
            PRIM_MEDIA_CURRENT_URL, last, PRIM_MEDIA_HOME_URL, last, PRIM_MEDIA_AUTO_PLAY, TRUE,
            PRIM_MEDIA_WIDTH_PIXELS, 1024, PRIM_MEDIA_HEIGHT_PIXELS, 1024,
            PRIM_MEDIA_PERMS_INTERACT, PRIM_MEDIA_PERM_NONE, PRIM_MEDIA_PERMS_CONTROL, PRIM_MEDIA_PERM_NONE]);
    }
    else if (verb == "dialog")
    {
        list buttons;
        integer field;
        for (field = 4; field < llGetListLength(fields); ++field) buttons += [llUnescapeURL(llList2String(fields, field))];
        openDialog((key)first, second, llUnescapeURL(llList2String(fields, 3)), buttons);
    }
    else if (verb == "picture")
    {
        pictureAvatar = first;
        pictureRequest = llHTTPRequest("https://world.secondlife.com/resident/" + first,
            [HTTP_BODY_MAXLENGTH, 4096, HTTP_VERBOSE_THROTTLE, FALSE], "");
        llSleep(LEAST_GAP);
    }
}

readPicture(string page)
{
    string marker = "name=\"imageid\" content=\"";
    integer at = llSubStringIndex(page, marker);
    if (at < 0) return;
    at += llStringLength(marker);
    report("picture", (key)pictureAvatar, llEscapeURL(llGetSubString(page, at, at + 35)));
}

default
{
    state_entry()
    {
        run = randomId();
        floaters = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        floaterChannel = -1000 - (integer)("0x" + llGetSubString((string)llGetKey(), 0, 6));
        llListen(floaterChannel, "", NULL_KEY, "");
        sweepFloaters();
        llSetText("Peril Dice is calling its server.", <1.0, 1.0, 1.0>, 1.0);
        llSetTimerEvent(LEAST_GAP);
    }

    on_rez(integer parameter)
    {
        llResetScript();
    }

    changed(integer change)
    {
        if (change & CHANGED_OWNER)
        {
            llLinksetDataDelete(tokenName());
            llResetScript();
        }
        if (change & (CHANGED_REGION_START | CHANGED_LINK)) redraw = TRUE;
        if (change & CHANGED_REGION_START) callServer();
    }

    // The atlas or the parts may be new, and an empty table would not call again for a while.
    link_message(integer sender, integer value, string message, key id)
    {
        if (message == "laid out" && !waiting && failures == 0) llSetTimerEvent(LEAST_GAP);
    }

    timer()
    {
        if (waiting) backOff();
        else callServer();
    }

    touch_start(integer touchers)
    {
        while (touchers--) report("touch", llDetectedKey(touchers), namesOf(llDetectedKey(touchers)));
    }

    listen(integer channel, string name, key speaker, string message)
    {
        integer index = llListFindList(dialogs, [speaker]);
        if (channel == floaterChannel) greetFloater(speaker, llParseString2List(message, ["|"], []));
        else if (index >= 0)
        {
            report("answer", speaker, namesOf(speaker) + "|" + llList2String(dialogs, index + 2) + "|" + llEscapeURL(message));
            closeDialog(index);
        }
    }

    http_response(key id, integer status, list metadata, string body)
    {
        if (id == pictureRequest) readPicture(body);
        if (id != request || !waiting) return;
        list lines = llParseString2List(body, ["\n"], []);
        list head = llParseString2List(llList2String(lines, 0), ["|"], []);
        // A reply that was cut short has no "end". Asking again with the same number is always safe.
        if (status != 200 || llList2String(head, 0) != (string)number || llList2String(lines, -1) != "end")
        {
            backOff();
            return;
        }
        ++number;
        failures = 0;
        redraw = FALSE;
        if (llList2Integer(head, 2) > 0) inputs = llDeleteSubList(inputs, 0, llList2Integer(head, 2) - 1);
        llParticleSystem([]);
        integer line;
        for (line = 1; line < llGetListLength(lines); ++line) obey(llList2String(lines, line));
        rezMissingFloaters();

        waiting = FALSE;
        llResetTime();
        float pause = llList2Float(head, 1);
        if (pause < LEAST_GAP || inputs != []) pause = LEAST_GAP;
        llSetTimerEvent(pause);
    }
}
