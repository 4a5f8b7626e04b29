// Peril Dice: the table. Put this in the root prim. It is playable alone; layout.lsl and rezzer.lsl add the rest.
// It is only a terminal: it reports touches and answers, and does what the server's reply says.

string SERVER = "{{SERVER}}";

// Link messages, numbered alike in each script.
integer REPLY = 7001;
integer INPUT = 7002;
integer REDRAW = 7003;
integer DIALOG = 7004;

float WATCHDOG = 20.0;    // a reply can be lost silently
integer MOST_INPUTS = 16;
integer MOST_DIALOGS = 16;

string server;
string token;
key owner;
string run;               // new whenever this script starts
integer number;           // of the reply that is awaited
string cursor;            // the server's own note of what this table has shown
list inputs;              // each is kind|avatar|details, kept until a reply says that it was taken
list inputIds;
integer redraws;          // how many were asked for, and how many of those the awaited reply covers
integer redrawsSent;

key request;              // the call that is awaited
float credit;             // requests that may be made now
list errors;              // when each of the last minute's failures came
integer quietUntil;
integer troubled;         // the hover text says that the server is out of reach
string told;

list dialogs;             // avatar, listen handle, ticket
integer dialogsOpenAt;    // when rezzer.lsl will have opened all that it was given
list pictures;            // the avatars whose pictures are still to be looked up
key pictureRequest;

key configQuery;
integer configLine;
string configServer;
string config;

string randomId()
{
    return llGetSubString(llMD5String((string)llGenerateKey() + (string)llFrand(1.0), 0), 0, 11);
}

string namesOf(key avatar)
{
    return llEscapeURL(llGetDisplayName(avatar)) + "|" + llEscapeURL(llGetUsername(avatar));
}

// llOwnerSay would reach nobody once the table is deeded.
tellOwner(string text)
{
    if (text != told) llRegionSayTo(owner, 0, text);
    told = text;
}

// The other scripts note their names, which are whatever the owner called them.
integer isRunning(string script)
{
    string name = llLinksetDataRead(script);
    if (llGetInventoryType(name) != INVENTORY_SCRIPT) return FALSE;
    return llGetScriptState(name);
}

string anyTokenName()
{
    return (string)llLinksetDataFindKeys("^token", 0, 1);
}

// A deeded table still counts as belonging to whoever deeded it.
key currentOwner()
{
    list details = llGetObjectDetails(llGetKey(), [OBJECT_GROUP, OBJECT_LAST_OWNER_ID]);
    if (llList2Key(details, 0) == llGetOwner())
    {
        if (llLinksetDataRead("owner") != "") return (key)llLinksetDataRead("owner");
        // The first release noted no owner, and got a deeded table's token in the group's name.
        if (anyTokenName() == "" && llList2Key(details, 1) != NULL_KEY) return llList2Key(details, 1);
    }
    return llGetOwner();
}

// One token for each address, so that trying another server does not lose this one's table.
keepToken()
{
    llLinksetDataWrite("token:" + llMD5String(server, 0), token);
    llLinksetDataWrite("token", token);
}

useServer(string address)
{
    if (address == server) return;
    // An address with no token may be the same server, moved.
    string found = llLinksetDataRead("token:" + llMD5String(address, 0));
    if (found == "") found = llLinksetDataRead("token");
    if (found == "") found = llLinksetDataRead(anyTokenName());
    // The cursor means nothing at another table.
    if (server != "" && found != token) llResetScript();
    server = address;
    token = found;
    request = NULL_KEY;
}

// Starts a wait that no input can cut short, and gives the reason over the table.
keepQuiet(integer seconds, string why)
{
    troubled = TRUE;
    quietUntil = llGetUnixTime() + seconds;
    llSetText("Peril Dice " + why + ".\nIt keeps trying by itself.", <1.0, 0.5, 0.3>, 1.0);
    llSetTimerEvent(seconds);
}

integer recentErrors()
{
    while (errors != [] && llList2Integer(errors, 0) < llGetUnixTime() - 60) errors = llDeleteSubList(errors, 0, 0);
    return llGetListLength(errors);
}

// Five errors in a minute get a script throttled. The pauses that follow any four add up to more than that.
backOff()
{
    request = NULL_KEY;
    errors += [llGetUnixTime()];
    integer count = recentErrors() + (pictureRequest != NULL_KEY);
    if (count > 4) count = 4;
    if (count > 2) tellOwner("The table gets no answer from " + server + ". If that is the wrong address, set server= in config.");
    keepQuiet(llList2Integer([5, 10, 22, 30], count - 1), "cannot reach its server");
}

key send(string url, list options, string body)
{
    credit -= 1.0;
    key id = llHTTPRequest(url, options + [HTTP_BODY_MAXLENGTH, 4096, HTTP_VERBOSE_THROTTLE, FALSE], body);
    if (id) return id;
    // OpenSimulator gives "" for an address that it forbids.
    if (id != NULL_KEY) backOff();
    else
    {
        // Second Life's throttle lasts until the requests have stopped for about 40 s.
        integer seconds = 2;
        if (llSubStringIndex(llGetEnv("sim_channel"), "Second Life") == 0) seconds = 45;
        tellOwner("The region is throttling the table's requests, so it pauses for " + (string)seconds + " s.");
        keepQuiet(seconds, "is throttled by the region");
    }
    return NULL_KEY;
}

string callBody()
{
    string body = llDumpList2String(["call", 2, number, run, token, llGetKey(), cursor, redraws > 0], "|")
        + "\nowner|" + (string)owner + "|" + namesOf(owner) + "\ngrid|" + llEscapeURL(llGetEnv("sim_channel"))
        + "\ndialogs|" + (string)(dialogsOpenAt - llGetUnixTime()) + "\nconfig" + llLinksetDataRead("config") + "\nhere";
    list watched = llParseString2List(llLinksetDataRead("watch"), ["|"], []);
    integer index;
    for (index = 1; index < llGetListLength(watched); ++index)
    {
        if (llGetAgentSize(llList2Key(watched, index)) != ZERO_VECTOR) body += "|" + llList2String(watched, index);
    }
    body += "\nmemory|" + (string)llGetUsedMemory() + "|";
    if (isRunning("layout")) body += llLinksetDataRead("layout memory") + "|" + llLinksetDataRead("floater memory") + "\n" + llLinksetDataRead("records");
    // Escaped names can be long, so inputs that do not fit wait for the next call.
    for (index = 0; index < llGetListLength(inputs) && (index == 0 || llStringLength(body) < 3400); ++index)
    {
        list fields = llParseStringKeepNulls(llList2String(inputs, index), ["|"], []);
        if (llList2String(fields, 0) != "picture") fields = llListInsertList(fields, [namesOf(llList2Key(fields, 1))], 2);
        body += "\n" + llDumpList2String(llListInsertList(fields, [llList2String(inputIds, index)], 1), "|");
    }
    return body;
}

// Calls as soon as it may: three requests at once, then one a second, is within every grid's limit.
callServer()
{
    if (request != NULL_KEY || server == "") return;
    if (currentOwner() != owner) llResetScript();
    credit += llGetAndResetTime();
    if (credit > 3.0) credit = 3.0;
    float wait = quietUntil - llGetUnixTime();
    if (wait < 1.0 - credit) wait = 1.0 - credit;
    if (wait > 0.0)
    {
        llSetTimerEvent(wait + 0.02);
        return;
    }
    llSetTimerEvent(WATCHDOG);
    redrawsSent = redraws;
    request = send(server + "api/inworld", [HTTP_METHOD, "POST", HTTP_MIMETYPE, "text/plain;charset=utf-8"], callBody());
    if (request != NULL_KEY && pictures != [] && pictureRequest == NULL_KEY && credit >= 1.0 && recentErrors() == 0)
    {
        pictureRequest = send("https://world.secondlife.com/resident/" + llList2String(pictures, 0), [], "");
    }
}

report(string kind, key avatar, string details)
{
    string input = kind + "|" + (string)avatar + "|" + details;
    integer full = llGetListLength(inputs) >= MOST_INPUTS;
    if ((troubled || full) && kind != "picture") llRegionSayTo(avatar, 0, "Peril Dice is waiting for its server. Please give it a moment.");
    if (full || (kind == "touch" && llListFindList(inputs, [input]) >= 0)) return;
    inputs += [input];
    inputIds += [randomId()];
    callServer();
}

closeDialog(integer index)
{
    if (index < 0) return;
    llListenRemove(llList2Integer(dialogs, index + 1));
    dialogs = llDeleteSubList(dialogs, index, index + 2);
}

// Each dialog has its own channel and hears only its own avatar, so an older one does nothing.
openDialog(key avatar, string ticket, list texts)
{
    closeDialog(llListFindList(dialogs, [avatar]));
    if (llGetListLength(dialogs) >= MOST_DIALOGS * 3) closeDialog(0);
    integer channel = -1000 - (integer)("0x" + llGetSubString(randomId(), 0, 6));
    dialogs += [avatar, llListen(channel, "", avatar, ""), ticket];
    // llDialog sleeps for a second, so another script calls it if there is one.
    if (isRunning("rezzer"))
    {
        if (dialogsOpenAt < llGetUnixTime()) dialogsOpenAt = llGetUnixTime();
        ++dialogsOpenAt;
        llMessageLinked(LINK_THIS, DIALOG, llDumpList2String([channel] + texts, "|"), avatar);
        return;
    }
    list buttons;
    integer index;
    for (index = 1; index < llGetListLength(texts); ++index) buttons += [llUnescapeURL(llList2String(texts, index))];
    llDialog(avatar, llUnescapeURL(llList2String(texts, 0)), buttons, channel);
}

runOrder(string line)
{
    // The furniture's orders are long, and not for this script.
    string verb = llGetSubString(line, 0, llSubStringIndex(line, "|"));
    if (verb == "prim|" || verb == "faces|") return;
    list fields = llParseStringKeepNulls(line, ["|"], []);
    string first = llList2String(fields, 1);
    string second = llList2String(fields, 2);
    verb = llList2String(fields, 0);
    if (verb == "cursor") cursor = first;
    else if (verb == "token") token = first;
    else if (verb == "say") llSay(0, llUnescapeURL(first));
    else if (verb == "tell") llRegionSayTo((key)first, 0, llUnescapeURL(second));
    else if (verb == "dialog") openDialog((key)first, second, llList2List(fields, 3, -1));
    else if (verb == "watch") llLinksetDataWrite("watch", line);
    else if (verb == "picture" && llGetListLength(pictures) < 10) pictures += [first];
    else if (verb == "text")
    {
        llLinksetDataWrite("text", line);
        llSetText(llUnescapeURL(llList2String(fields, 3)), (vector)second, 1.0);
    }
    else if (verb == "burst")
    {
        llParticleSystem([
            PSYS_PART_FLAGS, PSYS_PART_EMISSIVE_MASK | PSYS_PART_INTERP_COLOR_MASK,
            PSYS_SRC_PATTERN, PSYS_SRC_PATTERN_EXPLODE, PSYS_SRC_ACCEL, <0.0, 0.0, -1.0>,
            PSYS_PART_START_COLOR, (vector)first, PSYS_PART_START_SCALE, <0.12, 0.12, 0.0>,
            PSYS_SRC_BURST_PART_COUNT, (integer)second, PSYS_SRC_BURST_RATE, 0.25, PSYS_SRC_BURST_SPEED_MAX, 3.0,
            PSYS_PART_MAX_AGE, 4.0, PSYS_SRC_MAX_AGE, 1.0]);
    }
}

readConfig()
{
    config = "";
    configLine = 0;
    configServer = SERVER;
    configQuery = NULL_KEY;
    if (llGetInventoryType("config") == INVENTORY_NOTECARD) configQuery = llGetNotecardLine("config", 0);
    else useConfig();
}

// The server reads every line but its own address. This gives what is wrong with a line, or "".
string readLine(string text)
{
    text = llStringTrim(llList2String(llParseStringKeepNulls(text, ["#"], []), 0), STRING_TRIM);
    if (text == "") return "";
    integer equals = llSubStringIndex(text, "=");
    if (llToLower(llStringTrim(llGetSubString(text, 0, equals - 1), STRING_TRIM)) != "server")
    {
        text = "|" + (string)configLine + "|" + llEscapeURL(text);
        if (llStringLength(config + text) > 1200 || llGetListLength(llParseString2List(config, ["|"], [])) >= 60) return "the notecard is too long";
        config += text;
        return "";
    }
    string address = llStringTrim(llDeleteSubString(text, 0, equals), STRING_TRIM);
    if (address == "") return "";
    list pieces = llParseString2List(address, ["/"], []);
    if ((llSubStringIndex(address, "http://") != 0 && llSubStringIndex(address, "https://") != 0) || llGetListLength(pieces) < 2
        || llParseStringKeepNulls(address, [" ", "?", "\""], []) != [address]) return "server should look like https://dice.example.org/";
    configServer = llList2String(pieces, 0) + "//" + llDumpList2String(llList2List(pieces, 1, -1), "/") + "/";
    return "";
}

useConfig()
{
    llLinksetDataWrite("config", config);
    config = "";
    useServer(configServer);
    callServer();
}

default
{
    state_entry()
    {
        if (llGetObjectName() == "Object") llSetObjectName("Peril Dice");
        owner = currentOwner();
        if (llLinksetDataRead("owner") != "" && llLinksetDataRead("owner") != (string)owner)
        {
            while (anyTokenName() != "") llLinksetDataDelete(anyTokenName());
        }
        llLinksetDataWrite("owner", owner);
        llLinksetDataDelete("text");
        run = randomId();
        request = pictureRequest = NULL_KEY;
        llResetTime();
        llSetText("Peril Dice is calling its server.", <1.0, 1.0, 1.0>, 1.0);
        llSetTimerEvent(WATCHDOG);
        readConfig();
    }

    on_rez(integer parameter)
    {
        llResetScript();
    }

    changed(integer change)
    {
        // CHANGED_OWNER also comes to the original when someone takes or buys a copy.
        if (currentOwner() != owner) llResetScript();
        if (change & CHANGED_INVENTORY) readConfig();
        if (change & CHANGED_REGION_START)
        {
            ++redraws;
            request = pictureRequest = NULL_KEY;
            callServer();
        }
    }

    dataserver(key id, string text)
    {
        if (id != configQuery) return;
        ++configLine;
        if (text == EOF)
        {
            useConfig();
            return;
        }
        string problem = readLine(text);
        if (problem != "") tellOwner("config line " + (string)configLine + " was skipped: " + problem + ".");
        configQuery = llGetNotecardLine("config", configLine);
    }

    link_message(integer sender, integer kind, string text, key avatar)
    {
        if (kind == INPUT)
        {
            integer bar = llSubStringIndex(text, "|");
            report(llGetSubString(text, 0, bar - 1), avatar, llDeleteSubString(text, 0, bar));
        }
        else if (kind == REDRAW)
        {
            ++redraws;
            callServer();
        }
    }

    timer()
    {
        // A notecard that was never saved gives no lines, and no end either.
        if (server == "") useConfig();
        else if (request == NULL_KEY) callServer();
        // This event may have been queued before the call went.
        else if (llGetTime() > WATCHDOG / 2.0) backOff();
    }

    touch_start(integer touchers)
    {
        if (!isRunning("layout")) while (touchers--) report("touch", llDetectedKey(touchers), "0|0");
    }

    listen(integer channel, string name, key speaker, string message)
    {
        integer index = llListFindList(dialogs, [speaker]);
        if (index < 0) return;
        report("answer", speaker, llList2String(dialogs, index + 2) + "|" + llEscapeURL(llGetSubString(message, 0, 23)));
        closeDialog(index);
    }

    http_response(key id, integer status, list metadata, string body)
    {
        if (id != request && status >= 499) errors += [llGetUnixTime()];
        if (id == pictureRequest)
        {
            key avatar = llList2Key(pictures, 0);
            pictures = llDeleteSubList(pictures, 0, 0);
            pictureRequest = NULL_KEY;
            integer at = llSubStringIndex(body, "name=\"imageid\" content=\"");
            if (at >= 0) body = llEscapeURL(llGetSubString(body, at + 24, at + 59));
            if (at >= 0) report("picture", avatar, body);
        }
        if (id != request) return;
        // A reply that was cut short has no "end". Asking again with the same number is always safe.
        if (status != 200 || llSubStringIndex(body, (string)number + "|") != 0 || llGetSubString(body, -4, -1) != "\nend")
        {
            backOff();
            return;
        }
        llMessageLinked(LINK_THIS, REPLY, body, NULL_KEY);
        list lines = llParseString2List(body, ["\n"], []);
        body = "";
        list head = llParseString2List(llList2String(lines, 0), ["|"], []);
        integer taken = llList2Integer(head, 2);
        if (taken > 0)
        {
            inputs = llDeleteSubList(inputs, 0, taken - 1);
            inputIds = llDeleteSubList(inputIds, 0, taken - 1);
        }
        if (troubled) runOrder(llLinksetDataRead("text"));
        troubled = FALSE;
        ++number;
        redraws -= redrawsSent;
        llParticleSystem([]);
        integer line;
        for (line = 1; line < llGetListLength(lines); ++line) runOrder(llList2String(lines, line));
        keepToken();

        request = NULL_KEY;
        if (inputs != [] || redraws > 0) llSetTimerEvent(0.02);
        else llSetTimerEvent(llList2Float(head, 1));
    }
}
