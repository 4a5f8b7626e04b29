// Peril Dice: the rezzer. Put this in the root prim, beside table.lsl and layout.lsl.
// It does the slow work, so that the others never wait: it rezzes and links the table's parts, rezzes floaters, opens
// dialogs and looks up profile pictures.

// Link messages, numbered alike in each script.
integer REPLY = 7001;
integer INPUT = 7002;
integer REDRAW = 7003;
integer DIALOG = 7004;
integer RENAMED = 7005;

string FLOATER = "Peril Floater";
integer BLANK = -1;       // the start parameter of a floater that is to become a part
integer SEATS = 10;
integer GIVE_UP_AFTER = 15;    // seconds: rezzing and linking both fail in silence

integer channel;
list floaters;            // for each seat, its floater's key or the time at which one was last rezzed
list warned;

integer rezzedAt;         // when something was rezzed that has not said hello yet
integer appeared;
integer stopped;          // trying again would only litter the land

integer wanted;           // how many parts the server last asked for
integer missing;
integer asked;            // for the permission to link
integer blankAt;          // when the blank that is awaited was rezzed
integer blankAnswered;
integer primsBefore;

list pictures;            // the avatars whose pictures are still to be looked up
key pictureRequest;
string pictureAvatar;
integer pictureAt;

// table.lsl notes the owner. For a deeded table it is whoever deeded it, whom llOwnerSay would not reach.
tellOwner(string text)
{
    llRegionSayTo((key)llLinksetDataRead("owner"), 0, text);
}

// Says each thing once, when the owner is there to hear it.
warn(string text)
{
    string digest = llGetSubString(llMD5String(text + llLinksetDataRead("owner"), 0), 0, 5);
    if (llListFindList(warned, [digest]) >= 0 || llGetAgentSize((key)llLinksetDataRead("owner")) == ZERO_VECTOR) return;
    warned += [digest];
    tellOwner(text);
}

integer canRez()
{
    if (llGetInventoryType(FLOATER) != INVENTORY_OBJECT)
    {
        warn("The table has no object named Peril Floater in its contents, so it can rez neither floaters nor parts.");
    }
    // Rezzing a no-copy object would take it out of the contents.
    else if (!(llGetInventoryPermMask(FLOATER, MASK_OWNER) & PERM_COPY))
    {
        warn("The Peril Floater in the table is no-copy, so it is not rezzed. Replace it with one that you may copy.");
    }
    else return !stopped;
    return FALSE;
}

rez(integer parameter)
{
    if (!rezzedAt)
    {
        rezzedAt = llGetUnixTime();
        appeared = FALSE;
    }
    llRezObject(FLOATER, llGetPos() + <0.0, 0.0, 1.0>, ZERO_VECTOR, ZERO_ROTATION, parameter);
}

// A new prim, a linked floater, or a display of the first release such as peril:status.
integer isBlank(string name)
{
    if (llSubStringIndex(name, "peril:") == 0) return (integer)llDeleteSubString(name, 0, 5) == 0;
    return name == "Object" || name == FLOATER;
}

// Makes blanks into the parts that are lacking, and gives how many still are.
integer nameParts()
{
    list names;
    list blanks;
    integer link;
    for (link = llGetObjectPrimCount(llGetKey()); link > 1; --link)
    {
        string name = llGetLinkName(link);
        if (isBlank(name)) blanks += [link];
        else if (llSubStringIndex(name, "peril:") == 0) names += [(integer)llDeleteSubString(name, 0, 5)];
    }
    integer used;
    integer part;
    for (part = 1; part <= wanted; ++part)
    {
        if (llListFindList(names, [part]) < 0)
        {
            link = llList2Integer(blanks, used++);
            if (link) makePart(link, part);
        }
    }
    if (used > 0 && blanks != []) llMessageLinked(LINK_THIS, RENAMED, "", NULL_KEY);
    if (used < llGetListLength(blanks)) return 0;
    return used - llGetListLength(blanks);
}

makePart(integer link, integer part)
{
    integer face = 6;
    if (llGetLinkName(link) == "peril:screen") while (face--) llClearLinkMedia(link, face);
    // Any other shape type would have Second Life weigh the whole table as it does mesh, at more than one a prim.
    llSetLinkPrimitiveParamsFast(link, [PRIM_NAME, "peril:" + (string)part, PRIM_PHYSICS_SHAPE_TYPE, PRIM_PHYSICS_SHAPE_PRIM]);
}

// Takes the next step. The prims' names are all the state that it needs, so it resumes after a reset.
build()
{
    wanted = (integer)llLinksetDataRead("parts");
    integer before = missing;
    missing = nameParts();
    if (missing == 0 && before > 0) tellOwner("All " + (string)wanted + " parts are linked. The table now takes shape.");
    else if (missing < before && missing % 10 == 0)
    {
        tellOwner("Building: " + (string)(wanted - missing) + " of " + (string)wanted + " parts.");
    }
    if (missing == 0 || blankAt || !canRez()) return;

    if (llGetPermissionsKey() == llGetOwner() && (llGetPermissions() & PERMISSION_CHANGE_LINKS))
    {
        blankAt = llGetUnixTime();
        blankAnswered = FALSE;
        primsBefore = llGetObjectPrimCount(llGetKey());
        rez(BLANK);
    }
    else if (llList2Key(llGetObjectDetails(llGetKey(), [OBJECT_GROUP]), 0) == llGetOwner())
    {
        warn("The table lacks parts, and a group cannot permit it to link them. Take it, rez it as your own, and deed it once it is built.");
    }
    else if (!asked)
    {
        asked = TRUE;
        tellOwner("The table needs " + (string)missing + " more parts, and as much room on the land. Let it link objects and it builds them. Touch it to be asked again.");
        llRequestPermissions(llGetOwner(), PERMISSION_CHANGE_LINKS);
    }
}

linkBlank(key blank)
{
    if (!blankAt || blankAnswered) return;
    blankAnswered = TRUE;
    // Sitters hold the last link numbers, which linking would disturb.
    integer link;
    for (link = llGetNumberOfPrims(); link > primsBefore; --link)
    {
        key sitter = llGetLinkKey(link);
        if (llGetAgentSize(sitter) != ZERO_VECTOR)
        {
            llRegionSayTo(sitter, 0, "The table is still being built. Please sit down when it is ready.");
            llUnSit(sitter);
        }
    }
    llCreateLink(blank, TRUE);
}

string floaterOrder(integer seat)
{
    return llLinksetDataRead("floater:" + (string)seat);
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
    llRegionSay(channel, order);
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

rezMissingFloaters()
{
    integer seat;
    for (seat = 0; seat < SEATS; ++seat)
    {
        integer triedAt = 0;
        if (llGetListEntryType(floaters, seat) == TYPE_INTEGER) triedAt = llList2Integer(floaters, seat);
        if (floaterOrder(seat) != "" && !hasFloater(seat) && llGetUnixTime() - triedAt > GIVE_UP_AFTER + 5)
        {
            if (!canRez()) return;
            floaters = llListReplaceList(floaters, [llGetUnixTime()], seat, seat);
            rez(seat + 1);
        }
    }
}

// A floater's hello is seat|memory.
greetFloater(key floater, list hello)
{
    integer seat = llList2Integer(hello, 0);
    if (seat < 0)
    {
        stopped = TRUE;
        warn("The Peril Floater in the table has an older script, and cannot become a part. Replace it with one that has this kit's floater.lsl.");
    }
    llLinksetDataWrite("floater memory", llList2String(hello, 1));
    string order = floaterOrder(seat);
    if (order == "" || (hasFloater(seat) && llList2Key(floaters, seat) != floater)) order = (string)seat;
    else floaters = llListReplaceList(floaters, [floater], seat, seat);
    llRegionSayTo(floater, channel, order);
}

// One in 21 s can neither make five errors in a minute, nor bring table.lsl's 23 requests in 20 s to the limit of 25.
lookUpPicture()
{
    if (pictures == [] || llGetUnixTime() - pictureAt <= 21 || llGetUnixTime() < (integer)llLinksetDataRead("run:quiet"))
    {
        return;
    }
    pictureAt = llGetUnixTime();
    pictureAvatar = llList2String(pictures, 0);
    pictureRequest = llHTTPRequest("https://world.secondlife.com/resident/" + pictureAvatar,
        [HTTP_BODY_MAXLENGTH, 4096, HTTP_VERBOSE_THROTTLE, FALSE], "");
    if (pictureRequest) pictures = llDeleteSubList(pictures, 0, 0);
    // Throttled: only silence ends that.
    else pictureAt += 60;
}

noticeFailures()
{
    integer overdue = llGetUnixTime() - GIVE_UP_AFTER;
    if (rezzedAt && rezzedAt < overdue)
    {
        rezzedAt = 0;
        stopped = appeared;
        if (appeared)
        {
            warn("The Peril Floater that the table rezzed does not answer. Delete it, and put one in the table that has floater.lsl running.");
        }
        else warn("The table cannot rez here, so it has no floaters and can add no parts. The land must have room, and let its owner or its group build.");
    }
    if (blankAt && blankAt < overdue)
    {
        blankAt = 0;
        if (blankAnswered)
        {
            warn("The table could not link a part. You must be able to modify both it and its Peril Floater. It keeps trying.");
        }
    }
}

default
{
    state_entry()
    {
        llLinksetDataWrite("rezzer", llGetScriptName());
        floaters = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        channel = -1000 - (integer)("0x" + llGetSubString((string)llGetKey(), 0, 6));
        llListen(channel, "", NULL_KEY, "");
        sweepFloaters();
        llMessageLinked(LINK_THIS, REDRAW, "", NULL_KEY);
        llSetTimerEvent(2.0);
    }

    on_rez(integer parameter)
    {
        llResetScript();
    }

    changed(integer change)
    {
        if (change & (CHANGED_INVENTORY | CHANGED_OWNER)) stopped = FALSE;
        if (llGetObjectPrimCount(llGetKey()) > primsBefore) blankAt = 0;
        if (change & CHANGED_LINK) build();
    }

    timer()
    {
        noticeFailures();
        if (missing > 0 || wanted != (integer)llLinksetDataRead("parts")) build();
        rezMissingFloaters();
        lookUpPicture();
    }

    http_response(key id, integer status, list metadata, string page)
    {
        if (id != pictureRequest) return;
        string marker = "name=\"imageid\" content=\"";
        integer at = llSubStringIndex(page, marker);
        if (at < 0) return;
        at += llStringLength(marker);
        llMessageLinked(LINK_THIS, INPUT, "picture|" + llEscapeURL(llGetSubString(page, at, at + 35)), (key)pictureAvatar);
    }

    touch_start(integer touchers)
    {
        if (llDetectedKey(0) == llGetOwner()) asked = FALSE;
    }

    run_time_permissions(integer granted)
    {
        if (granted & PERMISSION_CHANGE_LINKS) build();
        else warn("The table may not link its parts, so it stays as it is. Touch it to be asked again.");
    }

    object_rez(key id)
    {
        appeared = TRUE;
    }

    listen(integer heardOn, string name, key speaker, string message)
    {
        if (llList2Key(llGetObjectDetails(speaker, [OBJECT_REZZER_KEY]), 0) != llGetKey()) return;
        rezzedAt = 0;
        if (message == "blank") linkBlank(speaker);
        else if (message == "parcel")
        {
            warn("A floater's place is on a neighbour's parcel, so it stays nearer the table. Move the table further from the border.");
        }
        else greetFloater(speaker, llParseString2List(message, ["|"], []));
    }

    link_message(integer sender, integer kind, string body, key avatar)
    {
        list fields;
        integer index;
        if (kind == DIALOG)
        {
            // channel|text|button|button...
            fields = llParseStringKeepNulls(body, ["|"], []);
            list buttons;
            for (index = 2; index < llGetListLength(fields); ++index)
            {
                buttons += [llUnescapeURL(llList2String(fields, index))];
            }
            llDialog(avatar, llUnescapeURL(llList2String(fields, 1)), buttons, llList2Integer(fields, 0));
        }
        if (kind != REPLY) return;
        fields = llParseString2List(body, ["\n"], []);
        body = "";
        for (index = 1; index < llGetListLength(fields); ++index)
        {
            string line = llList2String(fields, index);
            if (line == "sweep") sweepFloaters();
            else if (llSubStringIndex(line, "picture|") == 0)
            {
                pictures = llList2List([llDeleteSubString(line, 0, 7)] + pictures, 0, SEATS - 1);
            }
            else if (llSubStringIndex(line, "floater|") == 0)
            {
                line = llDeleteSubString(line, 0, 7);
                setFloater((integer)line, line);
            }
        }
        rezMissingFloaters();
    }
}
