--
-- PostgreSQL database dump
--


-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: stored_event_text; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.stored_event_text AS (
	originator_id text,
	originator_version bigint,
	topic text,
	state bytea
);


--
-- Name: is_copy(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_copy(id text) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$ SELECT EXISTS (SELECT 1 FROM copies WHERE stream = id) $$;


--
-- Name: refuse_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'the log is append-only'; END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: answers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.answers (
    id bytea NOT NULL,
    request bytea NOT NULL,
    given_at bigint NOT NULL,
    answer bytea NOT NULL
);


--
-- Name: appeal_evidence; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.appeal_evidence (
    league text NOT NULL COLLATE pg_catalog."C",
    appeal bigint NOT NULL,
    entry bigint NOT NULL
);


--
-- Name: appeal_threads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.appeal_threads (
    league text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    stream text COLLATE pg_catalog."C",
    entry bigint,
    reason text,
    opened_at text,
    ruling bigint,
    ruled_at text,
    upheld integer
);


--
-- Name: board_sums; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.board_sums (
    stream text NOT NULL COLLATE pg_catalog."C",
    league text NOT NULL COLLATE pg_catalog."C",
    season text NOT NULL COLLATE pg_catalog."C",
    sums bytea
);


--
-- Name: browsers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.browsers (
    browser text NOT NULL COLLATE pg_catalog."C",
    token text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: closings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.closings (
    league text NOT NULL COLLATE pg_catalog."C",
    latest text NOT NULL
);


--
-- Name: copies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.copies (
    stream text NOT NULL COLLATE pg_catalog."C",
    league text NOT NULL COLLATE pg_catalog."C",
    key text
);


--
-- Name: corrections; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.corrections (
    stream text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL
);


--
-- Name: deeds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deeds (
    stream text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    step integer NOT NULL,
    event integer NOT NULL,
    since bigint NOT NULL,
    line bytea
);


--
-- Name: devices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.devices (
    stream text NOT NULL COLLATE pg_catalog."C",
    device bigint NOT NULL,
    name text,
    last_used bigint
);


--
-- Name: dice_totals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.dice_totals (
    stream text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    odds text NOT NULL COLLATE pg_catalog."C",
    rolls bigint,
    dice bigint,
    hits bigint,
    seq bigint,
    nth bigint
);


--
-- Name: dispute_threads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.dispute_threads (
    stream text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    entry bigint,
    reason text,
    opened_at text,
    ruling bigint,
    ruled_at text,
    upheld integer
);


--
-- Name: dispute_words; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.dispute_words (
    stream text NOT NULL COLLATE pg_catalog."C",
    dispute bigint NOT NULL,
    seq bigint NOT NULL,
    role text
);


--
-- Name: entrants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entrants (
    league text NOT NULL COLLATE pg_catalog."C",
    stream text NOT NULL COLLATE pg_catalog."C",
    entrant bytea
);


--
-- Name: entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entries (
    originator_id text NOT NULL COLLATE pg_catalog."C",
    originator_version bigint NOT NULL,
    topic text NOT NULL,
    state bytea NOT NULL,
    notification_id bigint NOT NULL
);


--
-- Name: entries_notification_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.entries_notification_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: entries_notification_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.entries_notification_id_seq OWNED BY public.entries.notification_id;


--
-- Name: entry_index; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entry_index (
    stream text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    hashes bytea NOT NULL,
    session bigint NOT NULL,
    tags text NOT NULL,
    status text,
    corrected_by bigint,
    voided_roll integer NOT NULL
);


--
-- Name: first_players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.first_players (
    stream text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    player text COLLATE pg_catalog."C",
    seq bigint,
    nth bigint
);


--
-- Name: forks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.forks (
    league text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    stream text NOT NULL COLLATE pg_catalog."C",
    told text NOT NULL,
    part bytea NOT NULL
);


--
-- Name: gains; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.gains (
    stream text NOT NULL COLLATE pg_catalog."C",
    nth bigint NOT NULL,
    seq bigint NOT NULL,
    hero text,
    seat text,
    source text,
    amount bigint,
    played_on text COLLATE pg_catalog."C",
    recorded_on text,
    league text,
    present integer,
    since bigint,
    since_on text,
    until bigint,
    until_on text
);


--
-- Name: idempotency; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency (
    stream text NOT NULL COLLATE pg_catalog."C",
    member bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    digest bytea NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL
);


--
-- Name: invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invitations (
    hash text NOT NULL COLLATE pg_catalog."C",
    stream text NOT NULL COLLATE pg_catalog."C",
    issuer bigint NOT NULL,
    role text NOT NULL,
    player text COLLATE pg_catalog."C",
    expires_at bigint NOT NULL,
    device bigint
);


--
-- Name: league_links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.league_links (
    stream text NOT NULL COLLATE pg_catalog."C",
    league text NOT NULL COLLATE pg_catalog."C",
    sent bigint NOT NULL,
    held bigint NOT NULL,
    trouble_code text,
    trouble text,
    ended integer NOT NULL,
    erasures bigint NOT NULL,
    news text,
    heard_at double precision NOT NULL
);


--
-- Name: leagues; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.leagues (
    league text NOT NULL COLLATE pg_catalog."C",
    seasons bytea,
    holds_imports integer,
    version bigint,
    first_version bigint
);


--
-- Name: measures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.measures (
    stream text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    played_on text COLLATE pg_catalog."C",
    name text NOT NULL,
    amount bigint
);


--
-- Name: migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.migrations (
    number bigint NOT NULL
);


--
-- Name: receipts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.receipts (
    stream text NOT NULL COLLATE pg_catalog."C",
    witness text NOT NULL COLLATE pg_catalog."C",
    slot bigint NOT NULL,
    size bigint NOT NULL,
    note text NOT NULL,
    key text NOT NULL
);


--
-- Name: renamed_players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.renamed_players (
    stream text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    name text COLLATE pg_catalog."C"
);


--
-- Name: revised_steps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revised_steps (
    stream text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    corrected_by bigint NOT NULL,
    step integer NOT NULL,
    line bytea
);


--
-- Name: rosters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rosters (
    stream text NOT NULL COLLATE pg_catalog."C",
    league text COLLATE pg_catalog."C",
    roster bytea
);


--
-- Name: search_terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_terms (
    stream text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    terms tsvector
);


--
-- Name: search_texts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_texts (
    stream text NOT NULL COLLATE pg_catalog."C",
    ref text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL
);


--
-- Name: season_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.season_records (
    league text NOT NULL COLLATE pg_catalog."C",
    season text NOT NULL COLLATE pg_catalog."C",
    stream text NOT NULL COLLATE pg_catalog."C",
    finals text,
    counting text,
    sums bytea
);


--
-- Name: session_closings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.session_closings (
    stream text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    since bigint NOT NULL,
    closing text
);


--
-- Name: settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: sizes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sizes (
    stream text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    member bigint NOT NULL,
    bytes bigint NOT NULL
);


--
-- Name: snapshots; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.snapshots (
    originator_id text NOT NULL COLLATE pg_catalog."C",
    originator_version bigint NOT NULL,
    topic text NOT NULL,
    state bytea NOT NULL
);


--
-- Name: standings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.standings (
    league text COLLATE pg_catalog."C",
    stream text COLLATE pg_catalog."C",
    season text COLLATE pg_catalog."C",
    board text COLLATE pg_catalog."C",
    subject text COLLATE pg_catalog."C",
    score bigint,
    raw bigint,
    seat text,
    name text,
    dead integer,
    retired integer,
    campaign text,
    since bigint,
    until bigint
);


--
-- Name: statement_lines; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.statement_lines (
    stream text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    since bigint NOT NULL,
    until bigint,
    corrected_by bigint,
    step integer NOT NULL,
    event integer NOT NULL,
    session bigint,
    subject text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C",
    change bigint
);


--
-- Name: streams; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.streams (
    stream text NOT NULL COLLATE pg_catalog."C",
    kind text,
    name text,
    archived integer
);


--
-- Name: subscriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.subscriptions (
    id text NOT NULL COLLATE pg_catalog."C",
    stream text NOT NULL COLLATE pg_catalog."C",
    format text NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    topics text NOT NULL,
    cursor text NOT NULL,
    maker bigint NOT NULL,
    made_at double precision NOT NULL,
    state text NOT NULL,
    delivered_at double precision,
    failure text,
    failed_at double precision,
    failures bigint NOT NULL,
    not_before double precision NOT NULL,
    holder text,
    held_until double precision NOT NULL
);


--
-- Name: texts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.texts (
    stream text NOT NULL COLLATE pg_catalog."C",
    ref text NOT NULL COLLATE pg_catalog."C",
    salt bytea NOT NULL,
    body bytea NOT NULL
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    hash text NOT NULL COLLATE pg_catalog."C",
    stream text NOT NULL COLLATE pg_catalog."C",
    device bigint NOT NULL,
    league text COLLATE pg_catalog."C"
);


--
-- Name: typed_dice; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.typed_dice (
    stream text NOT NULL COLLATE pg_catalog."C",
    nth bigint NOT NULL,
    seq bigint NOT NULL,
    played_on text COLLATE pg_catalog."C",
    hero text,
    kind text,
    dice bigint,
    hits bigint,
    odds text
);


--
-- Name: views; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.views (
    name text NOT NULL,
    shape text NOT NULL
);


--
-- Name: entries notification_id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries ALTER COLUMN notification_id SET DEFAULT nextval('public.entries_notification_id_seq'::regclass);


--
-- Data for Name: answers; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: appeal_evidence; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.appeal_evidence VALUES
	('3377c9ad3ae2eadf', 17, 138),
	('3377c9ad3ae2eadf', 17, 140);


--
-- Data for Name: appeal_threads; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.appeal_threads VALUES
	('3377c9ad3ae2eadf', 17, '93b9c172ec6018e2', 140, 'text:f0e4de8fbb1f6f96fcc82d656bfb8bd4309eaa049ec737311fa7751730a987a0', '2025-03-12T19:00:00+00:00', 18, '2025-03-12T19:00:00+00:00', 1);


--
-- Data for Name: board_sums; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.board_sums VALUES
	('93b9c172ec6018e2', '3377c9ad3ae2eadf', '', '\x7b226368617261637465722d34223a7b22736561745f333530383431346638663964223a7b22223a5b36392c31302c31305d7d7d2c226368617261637465722d36223a7b22736561745f373962626437373864373534223a7b22223a5b3131322c392c395d7d7d2c226368617261637465722d38223a7b22736561745f623730326430383265393437223a7b22223a5b36352c382c385d7d7d2c226368617261637465722d3130223a7b22736561745f393338343333306161633166223a7b22223a5b37382c31302c31305d7d7d7d'),
	('93b9c172ec6018e2', '3377c9ad3ae2eadf', 'season-4', '\x7b226368617261637465722d34223a7b22736561745f333530383431346638663964223a7b22323032352d30332d3132223a5b32382c342c345d7d7d2c226368617261637465722d36223a7b22736561745f373962626437373864373534223a7b22323032352d30332d3132223a5b37302c332c335d7d7d2c226368617261637465722d38223a7b22736561745f623730326430383265393437223a7b22323032352d30332d3132223a5b32332c332c335d7d7d2c226368617261637465722d3130223a7b22736561745f393338343333306161633166223a7b22323032352d30332d3132223a5b33352c332c335d7d7d7d'),
	('0743c6a39f2e45a7', '3377c9ad3ae2eadf', '', '\x7b226368617261637465722d32223a7b22736561745f633765653032396634663066223a7b22223a5b31392c382c385d7d7d7d'),
	('0743c6a39f2e45a7', '3377c9ad3ae2eadf', 'season-4', '\x7b226368617261637465722d32223a7b22736561745f633765653032396634663066223a7b22323032352d30332d3132223a5b332c322c325d7d7d7d');


--
-- Data for Name: browsers; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: closings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.closings VALUES
	('3377c9ad3ae2eadf', '2025-03-10T19:00:00+00:00');


--
-- Data for Name: copies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.copies VALUES
	('0743c6a39f2e45a7', '3377c9ad3ae2eadf', 'delvebook/0743c6a39f2e45a7+24dddc0e+AeBl17IMp9AXDZ1g4h/N5Bks6a5UgidOM9NkYhjt1a+y');


--
-- Data for Name: corrections; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.corrections VALUES
	('93b9c172ec6018e2', 142),
	('93b9c172ec6018e2', 145);


--
-- Data for Name: deeds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deeds VALUES
	('93b9c172ec6018e2', 'character-4', 4, 0, 0, 4, NULL),
	('93b9c172ec6018e2', 'character-6', 6, 0, 0, 6, NULL),
	('93b9c172ec6018e2', 'character-8', 8, 0, 0, 8, NULL),
	('93b9c172ec6018e2', 'character-10', 10, 0, 0, 10, NULL),
	('93b9c172ec6018e2', 'character-4', 23, 0, 0, 23, NULL),
	('93b9c172ec6018e2', 'character-8', 33, 0, 0, 33, NULL),
	('93b9c172ec6018e2', 'character-10', 43, 0, 0, 43, NULL),
	('93b9c172ec6018e2', 'character-4', 43, 0, 2, 43, NULL),
	('93b9c172ec6018e2', 'treasures', 43, 0, 2, 43, NULL),
	('93b9c172ec6018e2', 'character-10', 43, 0, 6, 43, NULL),
	('93b9c172ec6018e2', 'treasures', 43, 0, 6, 43, NULL),
	('93b9c172ec6018e2', 'character-10', 53, 0, 0, 53, NULL),
	('93b9c172ec6018e2', 'bonds', 54, 0, 0, 54, NULL),
	('93b9c172ec6018e2', 'character-10', 54, 0, 1, 54, NULL),
	('93b9c172ec6018e2', 'character-8', 54, 0, 1, 54, NULL),
	('93b9c172ec6018e2', 'bonds', 54, 0, 1, 54, NULL),
	('93b9c172ec6018e2', 'character-10', 54, 0, 2, 54, NULL),
	('93b9c172ec6018e2', 'character-8', 54, 0, 2, 54, NULL),
	('93b9c172ec6018e2', 'bonds', 54, 0, 2, 54, NULL),
	('93b9c172ec6018e2', 'character-4', 55, 0, 1, 55, NULL),
	('93b9c172ec6018e2', 'character-6', 55, 0, 2, 55, NULL),
	('93b9c172ec6018e2', 'character-8', 55, 0, 3, 55, NULL),
	('93b9c172ec6018e2', 'character-10', 55, 0, 4, 55, NULL),
	('93b9c172ec6018e2', 'character-10', 57, 0, 0, 57, NULL),
	('93b9c172ec6018e2', 'character-8', 57, 0, 0, 57, NULL),
	('93b9c172ec6018e2', 'bonds', 57, 0, 0, 57, NULL),
	('93b9c172ec6018e2', 'character-4', 58, 0, 0, 58, NULL),
	('93b9c172ec6018e2', 'character-6', 59, 0, 0, 59, NULL),
	('93b9c172ec6018e2', 'character-8', 60, 0, 0, 60, NULL),
	('93b9c172ec6018e2', 'character-10', 61, 0, 0, 61, NULL),
	('93b9c172ec6018e2', 'treasures', 66, 0, 0, 66, NULL),
	('93b9c172ec6018e2', 'character-10', 67, 0, 0, 67, NULL),
	('93b9c172ec6018e2', 'treasures', 71, 0, 6, 71, NULL),
	('93b9c172ec6018e2', 'character-6', 81, 0, 0, 81, NULL),
	('93b9c172ec6018e2', 'character-4', 91, 0, 0, 91, NULL),
	('93b9c172ec6018e2', 'character-10', 101, 0, 0, 101, NULL),
	('93b9c172ec6018e2', 'bonds', 105, 0, 0, 105, NULL),
	('93b9c172ec6018e2', 'bonds', 106, 0, 1, 106, NULL),
	('93b9c172ec6018e2', 'character-10', 112, 0, 0, 112, NULL),
	('93b9c172ec6018e2', 'character-4', 112, 0, 2, 112, NULL),
	('93b9c172ec6018e2', 'treasures', 112, 0, 2, 112, NULL),
	('93b9c172ec6018e2', 'character-4', 113, 0, 2, 113, NULL),
	('93b9c172ec6018e2', 'character-6', 113, 0, 3, 113, NULL),
	('93b9c172ec6018e2', 'character-8', 113, 0, 4, 113, NULL),
	('93b9c172ec6018e2', 'character-10', 113, 0, 5, 113, NULL),
	('93b9c172ec6018e2', 'character-4', 115, 0, 0, 115, NULL),
	('93b9c172ec6018e2', 'character-8', 116, 0, 0, 116, NULL),
	('93b9c172ec6018e2', 'character-8', 124, 0, 0, 124, NULL),
	('93b9c172ec6018e2', 'character-4', 125, 0, 0, 125, NULL),
	('93b9c172ec6018e2', 'character-6', 127, 0, 0, 127, NULL),
	('93b9c172ec6018e2', 'character-10', 131, 0, 0, 131, NULL),
	('4bfe3aa0665e9ae5', 'character-7', 7, 0, 0, 7, NULL),
	('4bfe3aa0665e9ae5', 'character-11', 11, 0, 0, 11, NULL),
	('4bfe3aa0665e9ae5', 'character-15', 15, 0, 0, 15, NULL),
	('4bfe3aa0665e9ae5', 'character-19', 19, 0, 0, 19, NULL),
	('4bfe3aa0665e9ae5', 'character-7', 30, 0, 0, 30, NULL),
	('4bfe3aa0665e9ae5', 'treasures', 30, 0, 0, 30, NULL),
	('4bfe3aa0665e9ae5', 'character-15', 33, 0, 0, 33, NULL),
	('4bfe3aa0665e9ae5', 'treasures', 33, 0, 0, 33, NULL),
	('4bfe3aa0665e9ae5', 'character-19', 42, 0, 3, 42, NULL),
	('4bfe3aa0665e9ae5', 'character-19', 43, 0, 1, 43, NULL),
	('4bfe3aa0665e9ae5', 'character-19', 45, 0, 4, 45, NULL),
	('4bfe3aa0665e9ae5', 'treasures', 64, 0, 0, 64, NULL),
	('4bfe3aa0665e9ae5', 'character-7', 66, 0, 3, 66, NULL),
	('4bfe3aa0665e9ae5', 'character-15', 72, 0, 0, 72, NULL),
	('4bfe3aa0665e9ae5', 'character-15', 73, 0, 2, 73, NULL),
	('4bfe3aa0665e9ae5', 'character-11', 74, 0, 0, 74, NULL),
	('4bfe3aa0665e9ae5', 'character-11', 76, 0, 0, 76, NULL),
	('4bfe3aa0665e9ae5', 'character-11', 78, 0, 0, 78, NULL),
	('4bfe3aa0665e9ae5', 'character-11', 79, 0, 2, 79, NULL),
	('4bfe3aa0665e9ae5', 'character-19', 81, 0, 0, 81, NULL),
	('4bfe3aa0665e9ae5', 'treasures', 83, 0, 0, 83, NULL),
	('4bfe3aa0665e9ae5', 'character-19', 83, 0, 0, 83, NULL),
	('4bfe3aa0665e9ae5', 'character-19', 83, 0, 1, 83, NULL),
	('4bfe3aa0665e9ae5', 'treasures', 86, 0, 0, 86, NULL),
	('4bfe3aa0665e9ae5', 'treasures', 87, 0, 0, 87, NULL),
	('4bfe3aa0665e9ae5', 'treasures', 89, 0, 0, 89, NULL),
	('4bfe3aa0665e9ae5', 'character-92', 92, 0, 0, 92, NULL),
	('4bfe3aa0665e9ae5', 'character-11', 137, 0, 0, 137, NULL),
	('4bfe3aa0665e9ae5', 'character-11', 139, 0, 0, 139, NULL),
	('4bfe3aa0665e9ae5', 'character-11', 141, 0, 0, 141, NULL),
	('4bfe3aa0665e9ae5', 'character-11', 142, 0, 2, 142, NULL),
	('4bfe3aa0665e9ae5', 'character-15', 143, 0, 0, 143, NULL),
	('4bfe3aa0665e9ae5', 'character-15', 145, 0, 0, 145, NULL),
	('4bfe3aa0665e9ae5', 'treasures', 145, 0, 0, 145, NULL),
	('4bfe3aa0665e9ae5', 'character-15', 145, 0, 1, 145, NULL),
	('4bfe3aa0665e9ae5', 'character-19', 146, 0, 0, 146, NULL),
	('4bfe3aa0665e9ae5', 'character-92', 148, 0, 0, 148, NULL),
	('4bfe3aa0665e9ae5', 'character-92', 150, 0, 0, 150, NULL),
	('4bfe3aa0665e9ae5', 'treasures', 153, 0, 0, 153, NULL),
	('4bfe3aa0665e9ae5', 'character-19', 154, 0, 0, 154, NULL),
	('0743c6a39f2e45a7', 'character-2', 2, 0, 0, 2, NULL);


--
-- Data for Name: devices; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.devices VALUES
	('3377c9ad3ae2eadf', 1, NULL, 1798783818),
	('4bfe3aa0665e9ae5', 1, NULL, 1798783818),
	('93b9c172ec6018e2', 1, NULL, 1798783818),
	('93b9c172ec6018e2', 150, 'Town crier', NULL);


--
-- Data for Name: dice_totals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.dice_totals VALUES
	('93b9c172ec6018e2', '', '', 'challenge', 'reported', '1/2', 4, 84, 40, 13, 0),
	('93b9c172ec6018e2', 'character-4', 'player:3508414f8f9d194eb00b86ed473cf3e6fef7e1879ac071a1754cadfdb875007e', 'pool', 'reported', '1/2', 4, 38, 19, 14, 0),
	('93b9c172ec6018e2', 'character-6', 'player:79bbd778d754ed2a9746e47e052fa977ef0c8905f0eafc804de7f9a61c896147', 'pool', 'server', '1/2', 5, 41, 21, 15, 0),
	('93b9c172ec6018e2', 'character-6', 'player:79bbd778d754ed2a9746e47e052fa977ef0c8905f0eafc804de7f9a61c896147', 're-roll', 'server', '1/2', 2, 17, 8, 16, 0),
	('93b9c172ec6018e2', 'character-8', 'player:b702d082e9476a923e4e0548ddb845971679a8faf331da84cc7080b8d343ac74', 'pool', 'reported', '1/2', 4, 42, 17, 17, 0),
	('93b9c172ec6018e2', 'character-8', 'player:b702d082e9476a923e4e0548ddb845971679a8faf331da84cc7080b8d343ac74', 're-roll', 'reported', '1/2', 1, 10, 2, 18, 0),
	('93b9c172ec6018e2', 'character-10', 'player:9384330aac1f1bbe43799a323b0138a1099053f55241ced5ef57f94b8b145eea', 'pool', 'reported', '1/2', 7, 72, 41, 19, 0),
	('93b9c172ec6018e2', '', '', 'challenge', 'server', '1/2', 5, 92, 40, 24, 0),
	('93b9c172ec6018e2', 'character-4', 'player:3508414f8f9d194eb00b86ed473cf3e6fef7e1879ac071a1754cadfdb875007e', 'pool', 'server', '1/2', 5, 44, 22, 25, 0),
	('93b9c172ec6018e2', 'character-8', 'player:b702d082e9476a923e4e0548ddb845971679a8faf331da84cc7080b8d343ac74', 'pool', 'server', '1/2', 5, 45, 27, 27, 0),
	('93b9c172ec6018e2', 'character-6', 'player:79bbd778d754ed2a9746e47e052fa977ef0c8905f0eafc804de7f9a61c896147', 'pool', 'reported', '1/2', 4, 38, 18, 36, 0),
	('93b9c172ec6018e2', 'character-10', 'player:9384330aac1f1bbe43799a323b0138a1099053f55241ced5ef57f94b8b145eea', 'pool', 'server', '1/2', 2, 18, 7, 38, 0),
	('93b9c172ec6018e2', 'character-10', 'player:9384330aac1f1bbe43799a323b0138a1099053f55241ced5ef57f94b8b145eea', 're-roll', 'server', '1/2', 1, 10, 6, 39, 0),
	('4bfe3aa0665e9ae5', 'character-7', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 'new character', 'reported', '1/2', 3, 5, 3, 7, 0),
	('4bfe3aa0665e9ae5', 'character-11', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', 'new character', 'reported', '1/2', 3, 5, 3, 11, 0),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 'new character', 'reported', '1/2', 3, 5, 3, 15, 0),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'new character', 'reported', '1/2', 3, 5, 4, 19, 0),
	('4bfe3aa0665e9ae5', 'character-7', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 'roll under', 'reported', '1/2', 2, 4, 3, 29, 0),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 'roll under', 'reported', '1/2', 4, 8, 7, 32, 0),
	('4bfe3aa0665e9ae5', 'character-7', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 'Luck', 'reported', '1/2', 2, 4, 0, 36, 0),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 'roll versus', 'reported', '1/2', 1, 2, 0, 40, 0),
	('4bfe3aa0665e9ae5', '', '', 'roll versus', 'reported', '1/2', 6, 12, 6, 40, 1),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 'damage', 'reported', '1/2', 1, 1, 0, 40, 2),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'roll versus', 'reported', '1/2', 1, 2, 2, 42, 0),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'Oops!', 'reported', '1/2', 1, 2, 1, 42, 2),
	('4bfe3aa0665e9ae5', 'character-11', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', 'roll under', 'reported', '1/2', 3, 6, 5, 45, 0),
	('4bfe3aa0665e9ae5', 'character-7', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 'roll versus', 'reported', '1/2', 3, 6, 1, 47, 0),
	('4bfe3aa0665e9ae5', 'character-7', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 'damage', 'reported', '1/2', 2, 2, 0, 47, 2),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'roll under', 'reported', '1/2', 2, 4, 2, 52, 0),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'healing', 'reported', '1/2', 1, 1, 0, 54, 0),
	('4bfe3aa0665e9ae5', 'character-11', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', 'roll versus', 'reported', '1/2', 1, 2, 1, 61, 1),
	('4bfe3aa0665e9ae5', '', '', 'damage', 'reported', '1/2', 4, 4, 3, 61, 2),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 'escape', 'reported', '1/2', 1, 1, 0, 72, 0),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 'Luck', 'reported', '1/2', 1, 2, 1, 73, 0),
	('4bfe3aa0665e9ae5', 'character-11', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', 'escape', 'reported', '1/2', 3, 3, 0, 74, 0),
	('4bfe3aa0665e9ae5', 'character-11', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', 'Luck', 'reported', '1/2', 3, 6, 1, 75, 0),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'escape', 'reported', '1/2', 1, 1, 1, 81, 0),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'Luck', 'reported', '1/2', 1, 2, 1, 82, 0),
	('4bfe3aa0665e9ae5', 'character-11', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', 'advancement', 'server', '1/2', 1, 2, 2, 85, 0),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 'advancement', 'server', '1/2', 1, 2, 1, 88, 0),
	('4bfe3aa0665e9ae5', 'character-11', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', 'healing', 'server', '1/2', 6, 10, 8, 90, 0),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 'healing', 'server', '1/2', 4, 8, 2, 90, 2),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'healing', 'server', '1/2', 5, 9, 5, 90, 4),
	('4bfe3aa0665e9ae5', 'character-92', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 'new character', 'server', '1/2', 3, 5, 3, 92, 0),
	('4bfe3aa0665e9ae5', 'character-11', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', 'roll under', 'server', '1/2', 3, 6, 2, 101, 0),
	('4bfe3aa0665e9ae5', 'character-11', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', 'Luck', 'server', '1/2', 4, 8, 4, 104, 0),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'roll versus', 'server', '1/2', 2, 4, 2, 108, 0),
	('4bfe3aa0665e9ae5', '', '', 'roll versus', 'server', '1/2', 2, 4, 1, 108, 1),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'damage', 'server', '1/2', 1, 1, 0, 111, 0),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 'roll under', 'server', '1/2', 4, 8, 4, 114, 0),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'roll under', 'server', '1/2', 2, 4, 2, 115, 0),
	('4bfe3aa0665e9ae5', 'character-92', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 'roll under', 'server', '1/2', 1, 2, 1, 116, 0),
	('4bfe3aa0665e9ae5', 'character-11', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', 'escape', 'server', '1/2', 3, 3, 1, 137, 0),
	('4bfe3aa0665e9ae5', '', '', 'damage', 'server', '1/2', 1, 1, 0, 138, 1),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 'escape', 'server', '1/2', 1, 1, 1, 143, 0),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 'Luck', 'server', '1/2', 1, 2, 0, 144, 0),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'escape', 'server', '1/2', 1, 1, 1, 146, 0),
	('4bfe3aa0665e9ae5', 'character-92', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 'escape', 'server', '1/2', 2, 2, 1, 148, 0),
	('4bfe3aa0665e9ae5', 'character-92', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 'Luck', 'server', '1/2', 2, 4, 2, 149, 0),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 'advancement', 'server', '1/2', 1, 2, 1, 154, 0),
	('4bfe3aa0665e9ae5', 'character-92', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 'healing', 'server', '1/2', 2, 4, 3, 155, 6);


--
-- Data for Name: dispute_threads; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.dispute_threads VALUES
	('93b9c172ec6018e2', 139, 138, 'text:3022e578025d5c6e5f7517a3283f812aa260a799c1cac24336087029911256ac', '2025-03-12T19:00:00+00:00', 140, '2025-03-12T19:00:00+00:00', 0);


--
-- Data for Name: dispute_words; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.dispute_words VALUES
	('93b9c172ec6018e2', 139, 139, 'gm');


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entrants VALUES
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', '\x7b226e616d65223a22546865205765646e65736461792044656c76657273222c22737461747573223a22706c6179696e67222c226578636c756465645f666f72223a6e756c6c2c226f757473696465223a6e756c6c2c2272656e616d6573223a312c2261646a7573746d656e7473223a5b5d2c22737472696b6573223a5b7b22736571223a31382c22656e747279223a3133382c22726561736f6e223a22746578743a34613663633663313761623663656236613634623164396434343736353864303861363966353462366236386366623139623430303633666564653735373532227d5d2c226163636570746564223a7b7d2c2272657669657773223a7b7d7d'),
	('3377c9ad3ae2eadf', '0743c6a39f2e45a7', '\x7b226e616d65223a225468652043656c6c6172222c22737461747573223a22706c6179696e67222c226578636c756465645f666f72223a6e756c6c2c226f757473696465223a7b2263726564656e7469616c223a372c2272756c6573223a2273706565642d64756e67656f6e2f32222c226172726976616c73223a5b7b226669727374223a312c226f6e223a22323032352d30332d3031227d2c7b226669727374223a342c226f6e223a22323032352d30332d3033227d2c7b226669727374223a362c226f6e223a22323032352d30332d3035227d2c7b226669727374223a382c226f6e223a22323032352d30332d3132227d5d2c2272656675736564223a5b7b22736571223a31362c226669727374223a392c22736f756e64223a747275657d5d2c226163636570746564223a5b7b22736571223a31332c226669727374223a362c22736f756e64223a747275657d5d7d2c2272656e616d6573223a302c2261646a7573746d656e7473223a5b7b22736571223a32322c22736561736f6e223a22736561736f6e2d34222c22636861726163746572223a226368617261637465722d32222c2273656174223a22736561745f633765653032396634663066222c226279223a2d312c22726561736f6e223a22746578743a66353066633566336238306462633131316635336234313966646535396661306262653737303839326131643630656565393034313536613231363563353538227d5d2c22737472696b6573223a5b5d2c226163636570746564223a7b7d2c2272657669657773223a7b7d7d');


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('3377c9ad3ae2eadf', 1, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a312c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22686f7374227d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f6c6561677565222c226e616d65223a2254686520486172626f7572204c6561677565222c2267616d65223a2273706565642d64756e67656f6e222c226f7074696f6e73223a7b22726577617264735f6f6e5f6661696c757265223a66616c73652c22626f756768745f74726561737572655f7065726d616e656e74223a66616c73652c22726576696c65645f61745f7a65726f223a747275652c22707670223a747275652c227374617274696e675f72656e6f776e223a31302c226b696e645f64696365223a322c227072696d6172795f64696365223a342c227365636f6e646172795f64696365223a332c22676561725f64696365223a322c2272656e6f776e5f62756e646c6573223a223120666f7220312c203520666f7220332c20313520666f7220362c20353020666f72203130222c226469655f7072696365223a312c2274726561737572655f7072696365223a372c226b656570696e675f7072696365223a332c22747261696e696e675f7072696365223a31302c226c6576656c5f657870223a31302c22626574726179616c5f70656e616c7479223a332c22756e66696e69736865645f70656e616c7479223a312c22676976696e675f75705f70656e616c7479223a747275657d2c2274696d655f7a6f6e65223a224575726f70652f4265726c696e222c226b6579223a2264656c7665626f6f6b2f333337376339616433616532656164662b31343761386164652b41586c706a4f2f4472677a627461456b47714869716e396877737a4250485033766f42474f6230384242446c227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c65616775655f63726561746564222c226e616d65223a2254686520486172626f7572204c6561677565222c2267616d65223a2273706565642d64756e67656f6e222c226f7074696f6e73223a7b22726577617264735f6f6e5f6661696c757265223a66616c73652c22626f756768745f74726561737572655f7065726d616e656e74223a66616c73652c22726576696c65645f61745f7a65726f223a747275652c22707670223a747275652c227374617274696e675f72656e6f776e223a31302c226b696e645f64696365223a322c227072696d6172795f64696365223a342c227365636f6e646172795f64696365223a332c22676561725f64696365223a322c2272656e6f776e5f62756e646c6573223a223120666f7220312c203520666f7220332c20313520666f7220362c20353020666f72203130222c226469655f7072696365223a312c2274726561737572655f7072696365223a372c226b656570696e675f7072696365223a332c22747261696e696e675f7072696365223a31302c226c6576656c5f657870223a31302c22626574726179616c5f70656e616c7479223a332c22756e66696e69736865645f70656e616c7479223a312c22676976696e675f75705f70656e616c7479223a747275657d2c2274696d655f7a6f6e65223a224575726f70652f4265726c696e222c226b6579223a2264656c7665626f6f6b2f333337376339616433616532656164662b31343761386164652b41586c706a4f2f4472677a627461456b47714869716e396877737a4250485033766f42474f6230384242446c227d2c7b2274797065223a22736561745f74616b656e222c226d656d626572223a312c22726f6c65223a226f7267616e69736572227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a312c226d656d626572223a317d5d7d', 1),
	('3377c9ad3ae2eadf', 2, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a322c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a226f7267616e69736572222c226d656d626572223a317d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a227075626c697368222c227075626c6973686564223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a227075626c69636174696f6e5f6368616e676564222c227075626c6973686564223a747275657d5d7d', 2),
	('3377c9ad3ae2eadf', 3, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a332c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a226f7267616e69736572222c226d656d626572223a317d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f736561736f6e222c22737461727473223a22323032352d30332d3032222c22656e6473223a22323032352d30332d3039222c22646561646c696e65223a22323032352d30332d3130222c226e616d65223a224669727374227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561736f6e5f706c616e6e6564222c22736561736f6e223a22736561736f6e2d33222c226e616d65223a224669727374222c227465726d73223a7b22737461727473223a22323032352d30332d3032222c22656e6473223a22323032352d30332d3039222c22646561646c696e65223a22323032352d30332d3130227d7d5d7d', 3),
	('3377c9ad3ae2eadf', 4, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a342c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a226f7267616e69736572222c226d656d626572223a317d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f736561736f6e222c22737461727473223a22323032352d30332d3131222c22656e6473223a22323032352d30332d3235222c22636170223a34302c226e616d65223a225365636f6e64227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561736f6e5f706c616e6e6564222c22736561736f6e223a22736561736f6e2d34222c226e616d65223a225365636f6e64222c227465726d73223a7b22737461727473223a22323032352d30332d3131222c22656e6473223a22323032352d30332d3235222c22646561646c696e65223a22323032352d30342d3031222c22636170223a34307d7d5d7d', 4),
	('3377c9ad3ae2eadf', 5, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a352c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a226f7267616e69736572222c226d656d626572223a317d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f736561736f6e222c22737461727473223a22323032352d30332d3236222c22656e6473223a22323032352d30332d3238222c226e616d65223a225468697264227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561736f6e5f706c616e6e6564222c22736561736f6e223a22736561736f6e2d35222c226e616d65223a225468697264222c227465726d73223a7b22737461727473223a22323032352d30332d3236222c22656e6473223a22323032352d30332d3238222c22646561646c696e65223a22323032352d30342d3034227d7d5d7d', 5),
	('93b9c172ec6018e2', 1, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a312c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22686f7374227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f63616d706169676e222c226e616d65223a2254686520547565736461792044656c76657273222c2267616d65223a2273706565642d64756e67656f6e222c226f7074696f6e73223a7b22726577617264735f6f6e5f6661696c757265223a66616c73652c22626f756768745f74726561737572655f7065726d616e656e74223a66616c73652c22726576696c65645f61745f7a65726f223a747275652c22707670223a747275652c227374617274696e675f72656e6f776e223a31302c226b696e645f64696365223a322c227072696d6172795f64696365223a342c227365636f6e646172795f64696365223a332c22676561725f64696365223a322c2272656e6f776e5f62756e646c6573223a223120666f7220312c203520666f7220332c20313520666f7220362c20353020666f72203130222c226469655f7072696365223a312c2274726561737572655f7072696365223a372c226b656570696e675f7072696365223a332c22747261696e696e675f7072696365223a31302c226c6576656c5f657870223a31302c22626574726179616c5f70656e616c7479223a332c22756e66696e69736865645f70656e616c7479223a312c22676976696e675f75705f70656e616c7479223a747275657d2c226b6579223a2264656c7665626f6f6b2f393362396331373265633630313865322b31356632366263632b41586c706a4f2f4472677a627461456b47714869716e396877737a4250485033766f42474f6230384242446c227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2263616d706169676e5f63726561746564222c226e616d65223a2254686520547565736461792044656c76657273222c2267616d65223a2273706565642d64756e67656f6e222c226f7074696f6e73223a7b2264696365223a22616e79222c22726577617264735f6f6e5f6661696c757265223a66616c73652c22626f756768745f74726561737572655f7065726d616e656e74223a66616c73652c22726576696c65645f61745f7a65726f223a747275652c22707670223a747275657d2c226b6579223a2264656c7665626f6f6b2f393362396331373265633630313865322b31356632366263632b41586c706a4f2f4472677a627461456b47714869716e396877737a4250485033766f42474f6230384242446c227d2c7b2274797065223a22736561745f74616b656e222c226d656d626572223a312c22726f6c65223a22676d227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a312c226d656d626572223a317d5d7d', 6),
	('93b9c172ec6018e2', 2, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a322c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c226261746368223a312c22636f6d6d616e64223a7b2274797065223a226a6f696e5f6c6561677565222c226c6561677565223a2233333737633961643361653265616466222c226e616d65223a2254686520486172626f7572204c6561677565222c2274696d655f7a6f6e65223a224575726f70652f4265726c696e227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c65616775655f6a6f696e6564222c226c6561677565223a2233333737633961643361653265616466222c226e616d65223a2254686520486172626f7572204c6561677565222c2274696d655f7a6f6e65223a224575726f70652f4265726c696e227d5d7d', 7),
	('3377c9ad3ae2eadf', 6, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a362c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d227d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a2261646d69745f63616d706169676e222c2263616d706169676e223a2239336239633137326563363031386532222c226e616d65223a2254686520547565736461792044656c76657273222c2267616d65223a2273706565642d64756e67656f6e222c226f7074696f6e73223a7b2264696365223a22616e79222c22726577617264735f6f6e5f6661696c757265223a66616c73652c22626f756768745f74726561737572655f7065726d616e656e74223a66616c73652c22726576696c65645f61745f7a65726f223a747275652c22707670223a747275652c227374617274696e675f72656e6f776e223a31302c226b696e645f64696365223a322c227072696d6172795f64696365223a342c227365636f6e646172795f64696365223a332c22676561725f64696365223a322c2272656e6f776e5f62756e646c6573223a223120666f7220312c203520666f7220332c20313520666f7220362c20353020666f72203130222c226469655f7072696365223a312c2274726561737572655f7072696365223a372c226b656570696e675f7072696365223a332c22747261696e696e675f7072696365223a31302c226c6576656c5f657870223a31302c22626574726179616c5f70656e616c7479223a332c22756e66696e69736865645f70656e616c7479223a312c22676976696e675f75705f70656e616c7479223a747275657d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2263616d706169676e5f61646d6974746564222c2263616d706169676e223a2239336239633137326563363031386532222c226e616d65223a2254686520547565736461792044656c76657273227d5d7d', 8),
	('93b9c172ec6018e2', 3, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a332c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2274616b655f73656174222c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561745f74616b656e222c226d656d626572223a332c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a332c226d656d626572223a337d5d7d', 9),
	('93b9c172ec6018e2', 4, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a342c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f636861726163746572222c226e616d65223a22417368222c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765222c226b696e64223a22456c66222c227072696d617279223a224d616765222c227365636f6e64617279223a224469706c6f6d6174227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368617261637465725f63726561746564222c226964223a226368617261637465722d34222c226e616d65223a22417368222c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765222c226b696e64223a22456c66222c227072696d617279223a224d616765222c227365636f6e64617279223a224469706c6f6d6174222c227374617473223a7b226b696e64223a322c227072696d617279223a342c227365636f6e64617279223a332c2267656172223a327d2c226c6576656c223a332c2272656e6f776e223a31302c227265726f6c6c73223a337d5d7d', 10),
	('93b9c172ec6018e2', 5, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a352c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2274616b655f73656174222c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561745f74616b656e222c226d656d626572223a352c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a352c226d656d626572223a357d5d7d', 11),
	('93b9c172ec6018e2', 6, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a362c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f636861726163746572222c226e616d65223a224272616d222c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437222c226b696e64223a224477617266222c227072696d617279223a2246696768746572222c227365636f6e64617279223a22427265776572227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368617261637465725f63726561746564222c226964223a226368617261637465722d36222c226e616d65223a224272616d222c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437222c226b696e64223a224477617266222c227072696d617279223a2246696768746572222c227365636f6e64617279223a22427265776572222c227374617473223a7b226b696e64223a322c227072696d617279223a342c227365636f6e64617279223a332c2267656172223a327d2c226c6576656c223a332c2272656e6f776e223a31302c227265726f6c6c73223a337d5d7d', 12),
	('93b9c172ec6018e2', 7, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a372c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2274616b655f73656174222c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561745f74616b656e222c226d656d626572223a372c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a372c226d656d626572223a377d5d7d', 13),
	('93b9c172ec6018e2', 8, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a382c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f636861726163746572222c226e616d65223a22436f7261222c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734222c226b696e64223a2248756d616e222c227072696d617279223a225468696566222c227365636f6e64617279223a224163726f626174227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368617261637465725f63726561746564222c226964223a226368617261637465722d38222c226e616d65223a22436f7261222c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734222c226b696e64223a2248756d616e222c227072696d617279223a225468696566222c227365636f6e64617279223a224163726f626174222c227374617473223a7b226b696e64223a322c227072696d617279223a342c227365636f6e64617279223a332c2267656172223a327d2c226c6576656c223a332c2272656e6f776e223a31302c227265726f6c6c73223a337d5d7d', 14),
	('93b9c172ec6018e2', 9, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a392c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2274616b655f73656174222c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561745f74616b656e222c226d656d626572223a392c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a392c226d656d626572223a397d5d7d', 15),
	('93b9c172ec6018e2', 10, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a31302c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f636861726163746572222c226e616d65223a22446f76222c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561222c226b696e64223a2248616c666c696e67222c227072696d617279223a22507269657374222c227365636f6e64617279223a22436f6f6b227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368617261637465725f63726561746564222c226964223a226368617261637465722d3130222c226e616d65223a22446f76222c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561222c226b696e64223a2248616c666c696e67222c227072696d617279223a22507269657374222c227365636f6e64617279223a22436f6f6b222c227374617473223a7b226b696e64223a322c227072696d617279223a342c227365636f6e64617279223a332c2267656172223a327d2c226c6576656c223a332c2272656e6f776e223a31302c227265726f6c6c73223a337d5d7d', 16),
	('4bfe3aa0665e9ae5', 1, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a312c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22686f7374227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f63616d706169676e222c226e616d65223a225468652053756e6b656e204d696e74222c2267616d65223a2264756e67656f6e2d706c756e67696e222c226f7074696f6e73223a7b227475726e5f746f6b656e73223a357d2c226b6579223a2264656c7665626f6f6b2f346266653361613036363565396165352b38656638316638612b41586c706a4f2f4472677a627461456b47714869716e396877737a4250485033766f42474f6230384242446c227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2263616d706169676e5f63726561746564222c226e616d65223a225468652053756e6b656e204d696e74222c2267616d65223a2264756e67656f6e2d706c756e67696e222c226f7074696f6e73223a7b2264696365223a22616e79222c227475726e5f746f6b656e73223a357d2c226b6579223a2264656c7665626f6f6b2f346266653361613036363565396165352b38656638316638612b41586c706a4f2f4472677a627461456b47714869716e396877737a4250485033766f42474f6230384242446c227d2c7b2274797065223a22736561745f74616b656e222c226d656d626572223a312c22726f6c65223a22676d227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a312c226d656d626572223a317d5d7d', 17),
	('4bfe3aa0665e9ae5', 2, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a322c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2274616b655f73656174222c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561745f74616b656e222c226d656d626572223a322c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a322c226d656d626572223a327d5d7d', 18),
	('4bfe3aa0665e9ae5', 3, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a332c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2274616b655f73656174222c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561745f74616b656e222c226d656d626572223a332c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a332c226d656d626572223a337d5d7d', 19),
	('4bfe3aa0665e9ae5', 4, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a342c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2274616b655f73656174222c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561745f74616b656e222c226d656d626572223a342c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a342c226d656d626572223a347d5d7d', 20),
	('4bfe3aa0665e9ae5', 5, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a352c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2274616b655f73656174222c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561745f74616b656e222c226d656d626572223a352c22726f6c65223a22706c61796572222c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a352c226d656d626572223a357d5d7d', 21),
	('4bfe3aa0665e9ae5', 6, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a362c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22646566696e655f7370656c6c222c226e616d65223a22537061726b222c22636f7374223a312c2264616d616765223a5b322c332c342c352c362c382c31305d2c2269676e6f726573223a22616c6c227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f72655f6e616d6564222c226964223a227370656c6c2d36222c226e616d65223a22537061726b227d2c7b2274797065223a227370656c6c5f646566696e6564222c227370656c6c223a227370656c6c2d36222c226e616d65223a22537061726b222c22636f7374223a312c22726f77223a7b227374616d696e61223a5b322c332c342c352c362c382c31305d2c2274776f5f68616e646564223a66616c73652c2270696572636573223a3130302c2272616e676564223a66616c73657d7d5d7d', 22),
	('4bfe3aa0665e9ae5', 132, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3133322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2272756c655f6f6e5f626f78222c22736d6173686564223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22626f785f72756c65645f6f6e222c22736d6173686564223a747275657d5d7d', 286),
	('4bfe3aa0665e9ae5', 7, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a372c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f636861726163746572222c226e616d65223a2250656c6c222c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236222c226661636573223a5b332c352c342c322c332c335d7d2c2264696365223a7b226162696c697479223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a332c226661636573223a5b335d7d2c227374616d696e61223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b352c345d7d2c226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b325d7d2c2273696c766572223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c335d7d7d2c226576656e7473223a5b7b2274797065223a226368617261637465725f63726561746564222c226964223a226368617261637465722d37222c226e616d65223a2250656c6c222c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236222c226162696c697479223a362c227374616d696e61223a32312c226c75636b223a382c2273696c766572223a362c22736b696c6c73223a7b7d2c226974656d73223a5b224b6e696665222c224c616e7465726e222c225275636b7361636b222c2250726f766973696f6e73225d2c22726f6c6c73223a7b226162696c697479223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a332c226661636573223a5b335d7d2c227374616d696e61223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b352c345d7d2c226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b325d7d2c2273696c766572223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c335d7d7d2c22696e73696465223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d37222c226e616d65223a224b6e696665222c22636861726163746572223a226368617261637465722d37222c22686f77223a226b6974222c226b696e64223a226b6e696665222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d372e32222c226e616d65223a224c616e7465726e222c22636861726163746572223a226368617261637465722d37222c22686f77223a226b6974222c226b696e64223a226c616e7465726e222c22736c6f7473223a312c2275736573223a332c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d372e33222c226e616d65223a225275636b7361636b222c22636861726163746572223a226368617261637465722d37222c22686f77223a226b6974222c226b696e64223a22706c61696e222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d372e34222c226e616d65223a2250726f766973696f6e73222c22636861726163746572223a226368617261637465722d37222c22686f77223a226b6974222c226b696e64223a2270726f766973696f6e73222c22736c6f7473223a312c2275736573223a362c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d5d7d', 23),
	('4bfe3aa0665e9ae5', 8, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a382c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656e7465725f6261636b67726f756e64222c22636861726163746572223a226368617261637465722d37222c226e616d65223a224261696c696666222c22736b696c6c73223a7b2253776f7264204669676874696e67223a322c22537472656e677468223a327d2c226974656d73223a5b2253776f7264225d2c22617070726f766564223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226261636b67726f756e645f656e7465726564222c22636861726163746572223a226368617261637465722d37222c226261636b67726f756e64223a7b226e616d65223a224261696c696666222c22736b696c6c73223a7b2253776f7264204669676874696e67223a322c22537472656e677468223a327d2c226974656d73223a5b2253776f7264225d7d2c22706f7373657373696f6e73223a5b7b226e616d65223a2253776f7264222c226b696e64223a2273776f7264222c22736c6f7473223a312c2275736573223a307d5d7d5d7d', 24),
	('4bfe3aa0665e9ae5', 9, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a392c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2272756c655f6f6e5f6261636b67726f756e64222c22636861726163746572223a226368617261637465722d37222c22617070726f766564223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f72655f6e616d6564222c226964223a226261636b67726f756e642d39222c226e616d65223a224261696c696666227d2c7b2274797065223a226261636b67726f756e645f72756c65645f6f6e222c22636861726163746572223a226368617261637465722d37222c226e616d65223a224261696c696666222c22617070726f766564223a747275652c226b6570745f6173223a226261636b67726f756e642d39227d2c7b2274797065223a22736b696c6c5f736574222c22636861726163746572223a226368617261637465722d37222c22736b696c6c223a2253776f7264204669676874696e67222c2272616e6b223a327d2c7b2274797065223a22736b696c6c5f736574222c22636861726163746572223a226368617261637465722d37222c22736b696c6c223a22537472656e677468222c2272616e6b223a327d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d39222c226e616d65223a2253776f7264222c22636861726163746572223a226368617261637465722d37222c22686f77223a226b6974222c226b696e64223a2273776f7264222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d5d7d', 25),
	('4bfe3aa0665e9ae5', 10, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a31302c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227769656c64222c22636861726163746572223a226368617261637465722d37222c226974656d223a226974656d2d39227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a227769656c646564222c22636861726163746572223a226368617261637465722d37222c226974656d223a226974656d2d39222c226e616d65223a2253776f7264227d5d7d', 26),
	('4bfe3aa0665e9ae5', 11, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a31312c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f636861726163746572222c226e616d65223a22596172726f77222c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164222c226661636573223a5b322c312c322c342c322c355d7d2c2264696365223a7b226162696c697479223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a332c226661636573223a5b325d7d2c227374616d696e61223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c325d7d2c226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d2c2273696c766572223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c355d7d7d2c226576656e7473223a5b7b2274797065223a226368617261637465725f63726561746564222c226964223a226368617261637465722d3131222c226e616d65223a22596172726f77222c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164222c226162696c697479223a352c227374616d696e61223a31352c226c75636b223a31302c2273696c766572223a372c22736b696c6c73223a7b7d2c226974656d73223a5b224b6e696665222c224c616e7465726e222c225275636b7361636b222c2250726f766973696f6e73225d2c22726f6c6c73223a7b226162696c697479223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a332c226661636573223a5b325d7d2c227374616d696e61223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c325d7d2c226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d2c2273696c766572223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c355d7d7d2c22696e73696465223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d3131222c226e616d65223a224b6e696665222c22636861726163746572223a226368617261637465722d3131222c22686f77223a226b6974222c226b696e64223a226b6e696665222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d31312e32222c226e616d65223a224c616e7465726e222c22636861726163746572223a226368617261637465722d3131222c22686f77223a226b6974222c226b696e64223a226c616e7465726e222c22736c6f7473223a312c2275736573223a332c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d31312e33222c226e616d65223a225275636b7361636b222c22636861726163746572223a226368617261637465722d3131222c22686f77223a226b6974222c226b696e64223a22706c61696e222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d31312e34222c226e616d65223a2250726f766973696f6e73222c22636861726163746572223a226368617261637465722d3131222c22686f77223a226b6974222c226b696e64223a2270726f766973696f6e73222c22736c6f7473223a312c2275736573223a362c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d5d7d', 27),
	('4bfe3aa0665e9ae5', 12, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a31322c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656e7465725f6261636b67726f756e64222c22636861726163746572223a226368617261637465722d3131222c226e616d65223a22426172626572222c22736b696c6c73223a7b224d616365204669676874696e67223a322c224865616c696e67223a327d2c226974656d73223a5b224d616365225d2c22617070726f766564223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226261636b67726f756e645f656e7465726564222c22636861726163746572223a226368617261637465722d3131222c226261636b67726f756e64223a7b226e616d65223a22426172626572222c22736b696c6c73223a7b224d616365204669676874696e67223a322c224865616c696e67223a327d2c226974656d73223a5b224d616365225d7d2c22706f7373657373696f6e73223a5b7b226e616d65223a224d616365222c226b696e64223a226d616365222c22736c6f7473223a312c2275736573223a307d5d7d5d7d', 28),
	('4bfe3aa0665e9ae5', 13, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a31332c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2272756c655f6f6e5f6261636b67726f756e64222c22636861726163746572223a226368617261637465722d3131222c22617070726f766564223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f72655f6e616d6564222c226964223a226261636b67726f756e642d3133222c226e616d65223a22426172626572227d2c7b2274797065223a226261636b67726f756e645f72756c65645f6f6e222c22636861726163746572223a226368617261637465722d3131222c226e616d65223a22426172626572222c22617070726f766564223a747275652c226b6570745f6173223a226261636b67726f756e642d3133227d2c7b2274797065223a22736b696c6c5f736574222c22636861726163746572223a226368617261637465722d3131222c22736b696c6c223a224d616365204669676874696e67222c2272616e6b223a327d2c7b2274797065223a22736b696c6c5f736574222c22636861726163746572223a226368617261637465722d3131222c22736b696c6c223a224865616c696e67222c2272616e6b223a327d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d3133222c226e616d65223a224d616365222c22636861726163746572223a226368617261637465722d3131222c22686f77223a226b6974222c226b696e64223a226d616365222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d5d7d', 29),
	('4bfe3aa0665e9ae5', 14, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a31342c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227769656c64222c22636861726163746572223a226368617261637465722d3131222c226974656d223a226974656d2d3133227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a227769656c646564222c22636861726163746572223a226368617261637465722d3131222c226974656d223a226974656d2d3133222c226e616d65223a224d616365227d5d7d', 30),
	('4bfe3aa0665e9ae5', 15, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a31352c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f636861726163746572222c226e616d65223a22526f6f6b222c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131222c226661636573223a5b322c322c342c332c312c345d7d2c2264696365223a7b226162696c697479223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a332c226661636573223a5b325d7d2c227374616d696e61223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c345d7d2c226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b335d7d2c2273696c766572223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c345d7d7d2c226576656e7473223a5b7b2274797065223a226368617261637465725f63726561746564222c226964223a226368617261637465722d3135222c226e616d65223a22526f6f6b222c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131222c226162696c697479223a352c227374616d696e61223a31382c226c75636b223a392c2273696c766572223a352c22736b696c6c73223a7b7d2c226974656d73223a5b224b6e696665222c224c616e7465726e222c225275636b7361636b222c2250726f766973696f6e73225d2c22726f6c6c73223a7b226162696c697479223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a332c226661636573223a5b325d7d2c227374616d696e61223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c345d7d2c226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b335d7d2c2273696c766572223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c345d7d7d2c22696e73696465223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d3135222c226e616d65223a224b6e696665222c22636861726163746572223a226368617261637465722d3135222c22686f77223a226b6974222c226b696e64223a226b6e696665222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d31352e32222c226e616d65223a224c616e7465726e222c22636861726163746572223a226368617261637465722d3135222c22686f77223a226b6974222c226b696e64223a226c616e7465726e222c22736c6f7473223a312c2275736573223a332c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d31352e33222c226e616d65223a225275636b7361636b222c22636861726163746572223a226368617261637465722d3135222c22686f77223a226b6974222c226b696e64223a22706c61696e222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d31352e34222c226e616d65223a2250726f766973696f6e73222c22636861726163746572223a226368617261637465722d3135222c22686f77223a226b6974222c226b696e64223a2270726f766973696f6e73222c22736c6f7473223a312c2275736573223a362c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d5d7d', 31),
	('4bfe3aa0665e9ae5', 16, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a31362c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656e7465725f6261636b67726f756e64222c22636861726163746572223a226368617261637465722d3135222c226e616d65223a22506f6163686572222c22736b696c6c73223a7b2241726368657279223a332c2241776172656e657373223a327d2c226974656d73223a5b224c6f6e67626f77222c223230204172726f7773225d2c22617070726f766564223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226261636b67726f756e645f656e7465726564222c22636861726163746572223a226368617261637465722d3135222c226261636b67726f756e64223a7b226e616d65223a22506f6163686572222c22736b696c6c73223a7b2241726368657279223a332c2241776172656e657373223a327d2c226974656d73223a5b224c6f6e67626f77222c223230204172726f7773225d7d2c22706f7373657373696f6e73223a5b7b226e616d65223a224c6f6e67626f77222c226b696e64223a22626f77222c22736c6f7473223a322c2275736573223a307d2c7b226e616d65223a224172726f7773222c226b696e64223a22616d6d756e6974696f6e222c22736c6f7473223a312c2275736573223a32307d5d7d5d7d', 32),
	('4bfe3aa0665e9ae5', 17, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a31372c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2272756c655f6f6e5f6261636b67726f756e64222c22636861726163746572223a226368617261637465722d3135222c22617070726f766564223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f72655f6e616d6564222c226964223a226261636b67726f756e642d3137222c226e616d65223a22506f6163686572227d2c7b2274797065223a226261636b67726f756e645f72756c65645f6f6e222c22636861726163746572223a226368617261637465722d3135222c226e616d65223a22506f6163686572222c22617070726f766564223a747275652c226b6570745f6173223a226261636b67726f756e642d3137227d2c7b2274797065223a22736b696c6c5f736574222c22636861726163746572223a226368617261637465722d3135222c22736b696c6c223a2241726368657279222c2272616e6b223a337d2c7b2274797065223a22736b696c6c5f736574222c22636861726163746572223a226368617261637465722d3135222c22736b696c6c223a2241776172656e657373222c2272616e6b223a327d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d3137222c226e616d65223a224c6f6e67626f77222c22636861726163746572223a226368617261637465722d3135222c22686f77223a226b6974222c226b696e64223a22626f77222c22736c6f7473223a322c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d31372e32222c226e616d65223a224172726f7773222c22636861726163746572223a226368617261637465722d3135222c22686f77223a226b6974222c226b696e64223a22616d6d756e6974696f6e222c22736c6f7473223a312c2275736573223a32302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d5d7d', 33),
	('4bfe3aa0665e9ae5', 18, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a31382c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227769656c64222c22636861726163746572223a226368617261637465722d3135222c226974656d223a226974656d2d3137227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a227769656c646564222c22636861726163746572223a226368617261637465722d3135222c226974656d223a226974656d2d3137222c226e616d65223a224c6f6e67626f77227d5d7d', 34),
	('4bfe3aa0665e9ae5', 19, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a31392c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f636861726163746572222c226e616d65223a224f64696c65222c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239222c226661636573223a5b312c312c332c322c342c325d7d2c2264696365223a7b226162696c697479223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a332c226661636573223a5b315d7d2c227374616d696e61223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c335d7d2c226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b325d7d2c2273696c766572223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c325d7d7d2c226576656e7473223a5b7b2274797065223a226368617261637465725f63726561746564222c226964223a226368617261637465722d3139222c226e616d65223a224f64696c65222c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239222c226162696c697479223a342c227374616d696e61223a31362c226c75636b223a382c2273696c766572223a362c22736b696c6c73223a7b7d2c226974656d73223a5b224b6e696665222c224c616e7465726e222c225275636b7361636b222c2250726f766973696f6e73225d2c22726f6c6c73223a7b226162696c697479223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a332c226661636573223a5b315d7d2c227374616d696e61223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c335d7d2c226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b325d7d2c2273696c766572223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c325d7d7d2c22696e73696465223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d3139222c226e616d65223a224b6e696665222c22636861726163746572223a226368617261637465722d3139222c22686f77223a226b6974222c226b696e64223a226b6e696665222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d31392e32222c226e616d65223a224c616e7465726e222c22636861726163746572223a226368617261637465722d3139222c22686f77223a226b6974222c226b696e64223a226c616e7465726e222c22736c6f7473223a312c2275736573223a332c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d31392e33222c226e616d65223a225275636b7361636b222c22636861726163746572223a226368617261637465722d3139222c22686f77223a226b6974222c226b696e64223a22706c61696e222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d31392e34222c226e616d65223a2250726f766973696f6e73222c22636861726163746572223a226368617261637465722d3139222c22686f77223a226b6974222c226b696e64223a2270726f766973696f6e73222c22736c6f7473223a312c2275736573223a362c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d5d7d', 35),
	('4bfe3aa0665e9ae5', 20, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a32302c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656e7465725f6261636b67726f756e64222c22636861726163746572223a226368617261637465722d3139222c226e616d65223a224c616d702077697a617264222c22736b696c6c73223a7b22537061726b223a332c225374616666204669676874696e67223a317d2c226974656d73223a5b225374616666225d2c22617070726f766564223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226261636b67726f756e645f656e7465726564222c22636861726163746572223a226368617261637465722d3139222c226261636b67726f756e64223a7b226e616d65223a224c616d702077697a617264222c22736b696c6c73223a7b22537061726b223a332c225374616666204669676874696e67223a317d2c226974656d73223a5b225374616666225d7d2c22706f7373657373696f6e73223a5b7b226e616d65223a225374616666222c226b696e64223a227374616666222c22736c6f7473223a312c2275736573223a307d5d7d5d7d', 36),
	('4bfe3aa0665e9ae5', 21, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a32312c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2272756c655f6f6e5f6261636b67726f756e64222c22636861726163746572223a226368617261637465722d3139222c22617070726f766564223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f72655f6e616d6564222c226964223a226261636b67726f756e642d3231222c226e616d65223a224c616d702077697a617264227d2c7b2274797065223a226261636b67726f756e645f72756c65645f6f6e222c22636861726163746572223a226368617261637465722d3139222c226e616d65223a224c616d702077697a617264222c22617070726f766564223a747275652c226b6570745f6173223a226261636b67726f756e642d3231227d2c7b2274797065223a22736b696c6c5f736574222c22636861726163746572223a226368617261637465722d3139222c22736b696c6c223a22537061726b222c2272616e6b223a337d2c7b2274797065223a22736b696c6c5f736574222c22636861726163746572223a226368617261637465722d3139222c22736b696c6c223a225374616666204669676874696e67222c2272616e6b223a317d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d3231222c226e616d65223a225374616666222c22636861726163746572223a226368617261637465722d3139222c22686f77223a226b6974222c226b696e64223a227374616666222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d5d7d', 37),
	('4bfe3aa0665e9ae5', 22, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a32322c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227769656c64222c22636861726163746572223a226368617261637465722d3139222c226974656d223a226974656d2d3231227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a227769656c646564222c22636861726163746572223a226368617261637465722d3139222c226974656d223a226974656d2d3231222c226e616d65223a225374616666227d5d7d', 38),
	('3377c9ad3ae2eadf', 7, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a372c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d227d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a226578706563745f63616d706169676e222c2263616d706169676e223a2230373433633661333966326534356137222c226e616d65223a225468652043656c6c6172222c2272756c6573223a2273706565642d64756e67656f6e2f32227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2263616d706169676e5f6578706563746564222c2263616d706169676e223a2230373433633661333966326534356137222c226e616d65223a225468652043656c6c6172222c2263726564656e7469616c223a372c2272756c6573223a2273706565642d64756e67656f6e2f32227d5d7d', 39),
	('3377c9ad3ae2eadf', 8, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a382c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d227d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a226e6f74655f6172726976616c222c2263616d706169676e223a2230373433633661333966326534356137222c226669727374223a317d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22656e74726965735f61727269766564222c2263616d706169676e223a2230373433633661333966326534356137222c226172726976616c223a7b226669727374223a312c226f6e223a22323032352d30332d3031227d7d5d7d', 40),
	('3377c9ad3ae2eadf', 9, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a392c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d227d2c2272756c6573223a226c65616775652f32222c226261746368223a382c22636f6d6d616e64223a7b2274797065223a2261646d69745f63616d706169676e222c2263616d706169676e223a2230373433633661333966326534356137222c226e616d65223a225468652043656c6c6172222c2267616d65223a2273706565642d64756e67656f6e222c226f7074696f6e73223a7b2264696365223a22616e79222c22726577617264735f6f6e5f6661696c757265223a66616c73652c22626f756768745f74726561737572655f7065726d616e656e74223a66616c73652c22726576696c65645f61745f7a65726f223a747275652c22707670223a747275652c227374617274696e675f72656e6f776e223a31302c226b696e645f64696365223a322c227072696d6172795f64696365223a342c227365636f6e646172795f64696365223a332c22676561725f64696365223a322c2272656e6f776e5f62756e646c6573223a223120666f7220312c203520666f7220332c20313520666f7220362c20353020666f72203130222c226469655f7072696365223a312c2274726561737572655f7072696365223a372c226b656570696e675f7072696365223a332c22747261696e696e675f7072696365223a31302c226c6576656c5f657870223a31302c22626574726179616c5f70656e616c7479223a332c22756e66696e69736865645f70656e616c7479223a312c22676976696e675f75705f70656e616c7479223a747275657d2c226f757473696465223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2263616d706169676e5f61646d6974746564222c2263616d706169676e223a2230373433633661333966326534356137222c226e616d65223a225468652043656c6c6172222c226f757473696465223a747275657d5d7d', 41),
	('93b9c172ec6018e2', 11, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a31312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2273746172745f73657373696f6e222c227469746c65223a22746578743a65623437396136393233316530333861373131616564616434363265356137386666663963663531383834393466386661623865313264653435333731353238222c22706c617965645f6f6e223a22323032352d30332d3033222c22616273656e74223a5b5d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273657373696f6e5f73746172746564222c226e756d626572223a312c227469746c65223a22746578743a65623437396136393233316530333861373131616564616434363265356137386666663963663531383834393466386661623865313264653435333731353238222c22706c617965645f6f6e223a22323032352d30332d3033227d5d7d', 42),
	('93b9c172ec6018e2', 12, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a31322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22656e7465725f64756e67656f6e222c2264756e67656f6e223a2254686520476c617373204f726368617264222c22726577617264223a33302c22676f616c223a22746578743a33306137383939343466613334633038303634363635633030313566313462643230626465316161376430343535613163366566313632316366616132313232222c22736563726574223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2264756e67656f6e5f6465636c61726564222c226964223a2264756e67656f6e2d3132222c226e616d65223a2254686520476c617373204f726368617264222c22726577617264223a33302c22676f616c223a22746578743a33306137383939343466613334633038303634363635633030313566313462643230626465316161376430343535613163366566313632316366616132313232227d2c7b2274797065223a2264756e67656f6e5f656e7465726564222c2264756e67656f6e223a2264756e67656f6e2d3132222c226e616d65223a2254686520476c617373204f726368617264222c2263686172616374657273223a5b226368617261637465722d34222c226368617261637465722d36222c226368617261637465722d38222c226368617261637465722d3130225d7d2c7b2274797065223a227265726f6c6c735f726566696c6c6564222c22636861726163746572223a226368617261637465722d34222c227265726f6c6c73223a337d2c7b2274797065223a227265726f6c6c735f726566696c6c6564222c22636861726163746572223a226368617261637465722d36222c227265726f6c6c73223a337d2c7b2274797065223a227265726f6c6c735f726566696c6c6564222c22636861726163746572223a226368617261637465722d38222c227265726f6c6c73223a337d2c7b2274797065223a227265726f6c6c735f726566696c6c6564222c22636861726163746572223a226368617261637465722d3130222c227265726f6c6c73223a337d5d7d', 43),
	('93b9c172ec6018e2', 13, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a31332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f6368616c6c656e6765222c227469746c65223a22746578743a32663631643832383038323336656430336138666164656332386461666635656562346462353833323235613163313165376161363864303439356131353363222c22676d223a7b2264696365223a32302c227369646573223a362c226661636573223a5b342c332c352c322c352c322c332c322c312c352c332c352c362c352c322c332c312c362c312c365d7d7d2c2264696365223a7b22676d223a7b22736f75726365223a227265706f72746564222c2264696365223a32302c227369646573223a362c226661636573223a5b342c332c352c322c352c322c332c322c312c352c332c352c362c352c322c332c312c362c312c365d7d7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f6f70656e6564222c227469746c65223a22746578743a32663631643832383038323336656430336138666164656332386461666635656562346462353833323235613163313165376161363864303439356131353363222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a32302c227369646573223a362c226661636573223a5b342c332c352c322c352c322c332c322c312c352c332c352c362c352c322c332c312c362c312c365d7d2c2268697473223a387d5d7d', 44),
	('93b9c172ec6018e2', 14, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a31342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a382c227369646573223a362c2268697473223a332c22636861726163746572223a226368617261637465722d34227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a382c227369646573223a362c2268697473223a337d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d34222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a382c227369646573223a362c2268697473223a337d2c2268697473223a337d5d7d', 45),
	('93b9c172ec6018e2', 15, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a31352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a382c227369646573223a362c22636861726163746572223a226368617261637465722d36227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b362c352c352c332c312c352c332c345d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d36222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b362c352c352c332c312c352c332c345d7d2c2268697473223a327d5d7d', 46),
	('93b9c172ec6018e2', 16, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a31362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265726f6c6c222c226f66666572223a66616c73652c22636861726163746572223a226368617261637465722d36227d2c2264696365223a7b227265726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b332c322c332c312c362c342c362c365d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f7265726f6c6c6564222c22636861726163746572223a226368617261637465722d36222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b332c322c332c312c362c342c362c365d7d2c2268697473223a352c22646973636172646564223a327d5d7d', 47),
	('93b9c172ec6018e2', 17, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a31372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31302c227369646573223a362c226661636573223a5b322c352c342c312c312c332c352c342c312c335d2c22636861726163746572223a226368617261637465722d38227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c226661636573223a5b322c352c342c312c312c332c352c342c312c335d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d38222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c226661636573223a5b322c352c342c312c312c332c352c342c312c335d7d2c2268697473223a337d5d7d', 48),
	('93b9c172ec6018e2', 18, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a31382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265726f6c6c222c226f66666572223a66616c73652c22636861726163746572223a226368617261637465722d38222c2268697473223a327d2c2264696365223a7b227265726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c2268697473223a327d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f7265726f6c6c6564222c22636861726163746572223a226368617261637465722d38222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c2268697473223a327d2c2268697473223a322c22646973636172646564223a337d5d7d', 49),
	('93b9c172ec6018e2', 19, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a31392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a392c227369646573223a362c226661636573223a5b352c322c332c322c322c322c312c352c365d2c22636861726163746572223a226368617261637465722d3130227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a392c227369646573223a362c226661636573223a5b352c322c332c322c322c322c312c352c365d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d3130222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a392c227369646573223a362c226661636573223a5b352c322c332c322c322c322c312c352c365d7d2c2268697473223a357d5d7d', 50),
	('93b9c172ec6018e2', 20, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a32302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a312c2273756363657373223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a312c2273756363657373223a747275657d5d7d', 51),
	('93b9c172ec6018e2', 21, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a32312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a332c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a332c2273756363657373223a66616c73657d5d7d', 52),
	('93b9c172ec6018e2', 22, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a32322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a332c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a332c2273756363657373223a66616c73657d5d7d', 53),
	('93b9c172ec6018e2', 23, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a32332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f6368616c6c656e6765222c22636f6e73657175656e636573223a5b7b22636861726163746572223a226368617261637465722d34222c2273746174223a227072696d617279227d5d2c2272657761726473223a7b226368617261637465722d34223a7b22657870223a302c226c6f6f74223a302c2273746f72696573223a312c22747265617375726573223a5b5d7d2c226368617261637465722d36223a7b22657870223a302c226c6f6f74223a302c2273746f72696573223a322c22747265617375726573223a5b5d7d2c226368617261637465722d38223a7b22657870223a302c226c6f6f74223a302c2273746f72696573223a322c22747265617375726573223a5b5d7d2c226368617261637465722d3130223a7b22657870223a312c226c6f6f74223a312c2273746f72696573223a302c22747265617375726573223a5b5d7d7d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f7265736f6c766564222c227469746c65223a22746578743a32663631643832383038323336656430336138666164656332386461666635656562346462353833323235613163313165376161363864303439356131353363222c22676d5f68697473223a382c2263616e63656c223a7b226368617261637465722d34223a312c226368617261637465722d36223a332c226368617261637465722d3130223a337d2c2273756363657373223a747275652c22737563636573735f6279223a226368617261637465722d34227d2c7b2274797065223a22737461745f6469655f6c6f7374222c22636861726163746572223a226368617261637465722d34222c2273746174223a227072696d617279227d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d34222c22657870223a302c226c6f6f74223a302c2273746f72696573223a317d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d36222c22657870223a302c226c6f6f74223a302c2273746f72696573223a327d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d38222c22657870223a302c226c6f6f74223a302c2273746f72696573223a327d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d3130222c22657870223a312c226c6f6f74223a312c2273746f72696573223a307d5d7d', 54),
	('93b9c172ec6018e2', 24, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a32342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f6368616c6c656e6765222c227469746c65223a22746578743a33343336316261376236306663306137333535333466393035643838626661663437386235346165373463666366623861383133316637346365653966353434222c22676d223a7b2264696365223a32382c227369646573223a367d7d2c2264696365223a7b22676d223a7b22736f75726365223a22736572766572222c2264696365223a32382c227369646573223a362c226661636573223a5b342c332c352c312c312c312c322c352c332c342c342c332c352c342c362c342c362c342c332c322c322c352c362c362c342c332c362c345d7d7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f6f70656e6564222c227469746c65223a22746578743a33343336316261376236306663306137333535333466393035643838626661663437386235346165373463666366623861383133316637346365653966353434222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a32382c227369646573223a362c226661636573223a5b342c332c352c312c312c312c322c352c332c342c342c332c352c342c362c342c362c342c332c322c322c352c362c362c342c332c362c345d7d2c2268697473223a31367d5d7d', 55),
	('93b9c172ec6018e2', 25, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a32352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a392c227369646573223a362c22636861726163746572223a226368617261637465722d34227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a392c227369646573223a362c226661636573223a5b342c322c332c352c312c362c332c342c335d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d34222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a392c227369646573223a362c226661636573223a5b342c322c332c352c312c362c332c342c335d7d2c2268697473223a347d5d7d', 56),
	('93b9c172ec6018e2', 26, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a32362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a372c227369646573223a362c22636861726163746572223a226368617261637465722d36227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a372c227369646573223a362c226661636573223a5b322c332c332c342c362c352c335d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d36222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a372c227369646573223a362c226661636573223a5b322c332c332c342c362c352c335d7d2c2268697473223a337d5d7d', 57),
	('93b9c172ec6018e2', 27, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a32372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a372c227369646573223a362c22636861726163746572223a226368617261637465722d38227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a372c227369646573223a362c226661636573223a5b322c332c312c332c312c342c345d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d38222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a372c227369646573223a362c226661636573223a5b322c332c312c332c312c342c345d7d2c2268697473223a337d5d7d', 58),
	('93b9c172ec6018e2', 28, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a32382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31302c227369646573223a362c2268697473223a362c22636861726163746572223a226368617261637465722d3130227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c2268697473223a367d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d3130222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c2268697473223a367d2c2268697473223a367d5d7d', 59),
	('93b9c172ec6018e2', 29, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a32392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a342c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a342c2273756363657373223a66616c73657d5d7d', 60),
	('93b9c172ec6018e2', 30, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a33302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a332c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a332c2273756363657373223a66616c73657d5d7d', 61),
	('93b9c172ec6018e2', 31, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a33312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a322c2273756363657373223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a322c2273756363657373223a747275657d5d7d', 62),
	('93b9c172ec6018e2', 32, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a33322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a352c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a352c2273756363657373223a66616c73657d5d7d', 63),
	('93b9c172ec6018e2', 33, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a33332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f6368616c6c656e6765222c22636f6e73657175656e636573223a5b7b2274657874223a22746578743a62623064313864336436666565396334373766326266313037333464653163303634633132343836383138386631663166633462623833316239653538656239227d2c7b22636861726163746572223a226368617261637465722d36222c2273746174223a227365636f6e64617279227d5d2c2272657761726473223a7b226368617261637465722d3130223a7b22657870223a302c226c6f6f74223a312c2273746f72696573223a302c22747265617375726573223a5b5d7d7d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f7265736f6c766564222c227469746c65223a22746578743a33343336316261376236306663306137333535333466393035643838626661663437386235346165373463666366623861383133316637346365653966353434222c22676d5f68697473223a31362c2263616e63656c223a7b226368617261637465722d34223a342c226368617261637465722d36223a332c226368617261637465722d38223a322c226368617261637465722d3130223a357d2c2273756363657373223a747275652c22737563636573735f6279223a226368617261637465722d38227d2c7b2274797065223a22636f6e73657175656e63655f6e61727261746564222c2274657874223a22746578743a62623064313864336436666565396334373766326266313037333464653163303634633132343836383138386631663166633462623833316239653538656239227d2c7b2274797065223a22737461745f6469655f6c6f7374222c22636861726163746572223a226368617261637465722d36222c2273746174223a227365636f6e64617279227d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d3130222c22657870223a302c226c6f6f74223a312c2273746f72696573223a307d5d7d', 64),
	('93b9c172ec6018e2', 34, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a33342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f6368616c6c656e6765222c227469746c65223a22746578743a64323839353064396632373661646635633339623434316466633264353265326139396464346435616563393339663863343330326262313866383736353562222c22676d223a7b2264696365223a31362c227369646573223a367d7d2c2264696365223a7b22676d223a7b22736f75726365223a22736572766572222c2264696365223a31362c227369646573223a362c226661636573223a5b362c352c352c352c352c322c332c312c312c332c312c322c362c352c312c365d7d7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f6f70656e6564222c227469746c65223a22746578743a64323839353064396632373661646635633339623434316466633264353265326139396464346435616563393339663863343330326262313866383736353562222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a31362c227369646573223a362c226661636573223a5b362c352c352c352c352c322c332c312c312c332c312c322c362c352c312c365d7d2c2268697473223a357d5d7d', 65),
	('93b9c172ec6018e2', 35, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a33352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31302c227369646573223a362c22636861726163746572223a226368617261637465722d34227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b362c312c352c362c332c362c322c362c342c355d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d34222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b362c312c352c362c332c362c322c362c342c355d7d2c2268697473223a367d5d7d', 66),
	('93b9c172ec6018e2', 36, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a33362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31302c227369646573223a362c226661636573223a5b342c362c342c352c352c332c362c332c342c365d2c22636861726163746572223a226368617261637465722d36227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c226661636573223a5b342c362c342c352c352c332c362c332c342c365d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d36222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c226661636573223a5b342c362c342c352c352c332c362c332c342c365d7d2c2268697473223a367d5d7d', 67),
	('93b9c172ec6018e2', 37, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a33372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31302c227369646573223a362c226661636573223a5b352c362c312c342c362c312c332c362c312c355d2c22636861726163746572223a226368617261637465722d38227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c226661636573223a5b352c362c312c342c362c312c332c362c312c355d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d38222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c226661636573223a5b352c362c312c342c362c312c332c362c312c355d7d2c2268697473223a347d5d7d', 68),
	('93b9c172ec6018e2', 38, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a33382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31302c227369646573223a362c22636861726163746572223a226368617261637465722d3130227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b312c312c312c342c332c322c342c332c312c315d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d3130222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b312c312c312c342c332c322c342c332c312c315d7d2c2268697473223a337d5d7d', 69),
	('93b9c172ec6018e2', 39, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a33392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265726f6c6c222c226f66666572223a66616c73652c22636861726163746572223a226368617261637465722d3130227d2c2264696365223a7b227265726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b342c322c312c312c362c332c322c362c352c325d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f7265726f6c6c6564222c22636861726163746572223a226368617261637465722d3130222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b342c322c312c312c362c332c322c362c352c325d7d2c2268697473223a362c22646973636172646564223a337d5d7d', 70),
	('93b9c172ec6018e2', 40, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a34302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a322c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a322c2273756363657373223a66616c73657d5d7d', 71),
	('93b9c172ec6018e2', 41, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a34312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a322c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a322c2273756363657373223a66616c73657d5d7d', 72),
	('93b9c172ec6018e2', 42, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a34322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a312c2273756363657373223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a312c2273756363657373223a747275657d5d7d', 73),
	('93b9c172ec6018e2', 67, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a36372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226275795f72656e6f776e222c22636861726163746572223a226368617261637465722d3130222c2272656e6f776e223a357d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2272656e6f776e5f626f75676874222c22636861726163746572223a226368617261637465722d3130222c227072696365223a332c22726576696c6564223a66616c73652c2272656e6f776e223a357d5d7d', 98),
	('93b9c172ec6018e2', 43, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a34332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f6368616c6c656e6765222c22636f6e73657175656e636573223a5b5d2c2272657761726473223a7b226368617261637465722d34223a7b22657870223a302c226c6f6f74223a312c2273746f72696573223a302c22747265617375726573223a5b22426f6e65206f6620737061726b73225d7d2c226368617261637465722d36223a7b22657870223a322c226c6f6f74223a322c2273746f72696573223a302c22747265617375726573223a5b5d7d2c226368617261637465722d38223a7b22657870223a312c226c6f6f74223a332c2273746f72696573223a302c22747265617375726573223a5b5d7d2c226368617261637465722d3130223a7b22657870223a302c226c6f6f74223a302c2273746f72696573223a312c22747265617375726573223a5b22426f6e65206f662063726f7773225d7d7d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f7265736f6c766564222c227469746c65223a22746578743a64323839353064396632373661646635633339623434316466633264353265326139396464346435616563393339663863343330326262313866383736353562222c22676d5f68697473223a352c2263616e63656c223a7b226368617261637465722d34223a322c226368617261637465722d36223a322c226368617261637465722d3130223a317d2c2273756363657373223a747275652c22737563636573735f6279223a226368617261637465722d3130227d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d34222c22657870223a302c226c6f6f74223a312c2273746f72696573223a307d2c7b2274797065223a2274726561737572655f6761696e6564222c226964223a2274726561737572652d3433222c226e616d65223a22426f6e65206f6620737061726b73222c22636861726163746572223a226368617261637465722d34222c22686f77223a22666f756e64222c227065726d616e656e74223a66616c73652c2264756e67656f6e223a2264756e67656f6e2d3132222c227072696365223a302c22726576696c6564223a66616c73657d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d36222c22657870223a322c226c6f6f74223a322c2273746f72696573223a307d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d38222c22657870223a312c226c6f6f74223a332c2273746f72696573223a307d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d3130222c22657870223a302c226c6f6f74223a302c2273746f72696573223a317d2c7b2274797065223a2274726561737572655f6761696e6564222c226964223a2274726561737572652d34332e32222c226e616d65223a22426f6e65206f662063726f7773222c22636861726163746572223a226368617261637465722d3130222c22686f77223a22666f756e64222c227065726d616e656e74223a66616c73652c2264756e67656f6e223a2264756e67656f6e2d3132222c227072696365223a302c22726576696c6564223a66616c73657d5d7d', 74),
	('93b9c172ec6018e2', 44, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a34342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f6368616c6c656e6765222c227469746c65223a22746578743a34393039353366376262666336346335393966613332393034373436313130633635623936393831376330653236633463656362333665623866656464396462222c22676d223a7b2264696365223a32382c227369646573223a367d7d2c2264696365223a7b22676d223a7b22736f75726365223a22736572766572222c2264696365223a32382c227369646573223a362c226661636573223a5b342c322c342c342c332c332c332c362c352c332c362c352c362c312c352c312c342c352c332c312c322c312c332c342c342c352c352c355d7d7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f6f70656e6564222c227469746c65223a22746578743a34393039353366376262666336346335393966613332393034373436313130633635623936393831376330653236633463656362333665623866656464396462222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a32382c227369646573223a362c226661636573223a5b342c322c342c342c332c332c332c362c352c332c362c352c362c312c352c312c342c352c332c312c322c312c332c342c342c352c352c355d7d2c2268697473223a31317d5d7d', 75),
	('93b9c172ec6018e2', 45, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a34352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31302c227369646573223a362c2268697473223a352c22636861726163746572223a226368617261637465722d34227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c2268697473223a357d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d34222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c2268697473223a357d2c2268697473223a357d5d7d', 76),
	('93b9c172ec6018e2', 46, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a34362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31302c227369646573223a362c226661636573223a5b312c332c342c312c332c322c362c352c362c365d2c22636861726163746572223a226368617261637465722d36227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c226661636573223a5b312c332c342c312c332c322c362c352c362c365d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d36222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31302c227369646573223a362c226661636573223a5b312c332c342c312c332c322c362c352c362c365d7d2c2268697473223a357d5d7d', 77),
	('93b9c172ec6018e2', 47, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a34372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31312c227369646573223a362c22636861726163746572223a226368617261637465722d38227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a31312c227369646573223a362c226661636573223a5b332c342c352c332c322c362c362c352c322c342c315d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d38222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a31312c227369646573223a362c226661636573223a5b332c342c352c332c322c362c362c352c322c342c315d7d2c2268697473223a367d5d7d', 78),
	('93b9c172ec6018e2', 48, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a34382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a382c227369646573223a362c22636861726163746572223a226368617261637465722d3130227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b362c332c322c312c352c322c352c365d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d3130222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b362c332c322c312c352c322c352c365d7d2c2268697473223a347d5d7d', 79),
	('93b9c172ec6018e2', 49, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a34392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a332c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a332c2273756363657373223a66616c73657d5d7d', 80),
	('93b9c172ec6018e2', 50, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a35302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a332c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a332c2273756363657373223a66616c73657d5d7d', 81),
	('93b9c172ec6018e2', 51, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a35312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a342c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a342c2273756363657373223a66616c73657d5d7d', 82),
	('93b9c172ec6018e2', 52, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a35322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a312c2273756363657373223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a312c2273756363657373223a747275657d5d7d', 83),
	('93b9c172ec6018e2', 53, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a35332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f6368616c6c656e6765222c22636f6e73657175656e636573223a5b5d2c2272657761726473223a7b226368617261637465722d34223a7b22657870223a302c226c6f6f74223a322c2273746f72696573223a302c22747265617375726573223a5b5d7d2c226368617261637465722d36223a7b22657870223a302c226c6f6f74223a322c2273746f72696573223a302c22747265617375726573223a5b5d7d2c226368617261637465722d38223a7b22657870223a302c226c6f6f74223a322c2273746f72696573223a302c22747265617375726573223a5b5d7d2c226368617261637465722d3130223a7b22657870223a312c226c6f6f74223a312c2273746f72696573223a302c22747265617375726573223a5b5d7d7d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f7265736f6c766564222c227469746c65223a22746578743a34393039353366376262666336346335393966613332393034373436313130633635623936393831376330653236633463656362333665623866656464396462222c22676d5f68697473223a31312c2263616e63656c223a7b226368617261637465722d34223a332c226368617261637465722d36223a332c226368617261637465722d38223a342c226368617261637465722d3130223a317d2c2273756363657373223a747275652c22737563636573735f6279223a226368617261637465722d3130227d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d34222c22657870223a302c226c6f6f74223a322c2273746f72696573223a307d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d36222c22657870223a302c226c6f6f74223a322c2273746f72696573223a307d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d38222c22657870223a302c226c6f6f74223a322c2273746f72696573223a307d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d3130222c22657870223a312c226c6f6f74223a312c2273746f72696573223a307d5d7d', 84),
	('93b9c172ec6018e2', 54, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a35342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22627265616b5f626f6e64222c22636861726163746572223a226368617261637465722d3130222c2276696374696d223a226368617261637465722d38222c22737465616c223a226c6f6f74222c226465736372697074696f6e223a22746578743a35346131336566303132303931633336393539333162313738353631376132356531316636393134633261333464633939323761363038363862393161653462227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22626f6e645f646573637269626564222c22636861726163746572223a226368617261637465722d3130222c226f74686572223a226368617261637465722d38222c226465736372697074696f6e223a22746578743a35346131336566303132303931633336393539333162313738353631376132356531316636393134633261333464633939323761363038363862393161653462227d2c7b2274797065223a22626f6e645f62726f6b656e222c22636861726163746572223a226368617261637465722d3130222c226f74686572223a226368617261637465722d38222c227769746e6573736573223a5b226368617261637465722d34222c226368617261637465722d36222c226368617261637465722d38222c226368617261637465722d3130225d7d2c7b2274797065223a226c6f6f745f6d6f766564222c22636861726163746572223a226368617261637465722d38222c22746f223a226368617261637465722d3130222c226c6f6f74223a352c22686f77223a227468656674227d5d7d', 85),
	('93b9c172ec6018e2', 55, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a35352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2266696e6973685f64756e67656f6e222c226e6f7465223a22746578743a34383866303734643637666139626532373235663735396133323137326438653134363737363338633130323065636537663364626635336137616164623737227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2264756e67656f6e5f66696e6973686564222c2264756e67656f6e223a2264756e67656f6e2d3132222c226e616d65223a2254686520476c617373204f726368617264227d2c7b2274797065223a2264756e67656f6e5f7265776172645f70616964222c2264756e67656f6e223a2264756e67656f6e2d3132222c226e616d65223a2254686520476c617373204f726368617264222c22636861726163746572223a226368617261637465722d34222c2272656e6f776e223a33307d2c7b2274797065223a2264756e67656f6e5f7265776172645f70616964222c2264756e67656f6e223a2264756e67656f6e2d3132222c226e616d65223a2254686520476c617373204f726368617264222c22636861726163746572223a226368617261637465722d36222c2272656e6f776e223a33307d2c7b2274797065223a2264756e67656f6e5f7265776172645f70616964222c2264756e67656f6e223a2264756e67656f6e2d3132222c226e616d65223a2254686520476c617373204f726368617264222c22636861726163746572223a226368617261637465722d38222c2272656e6f776e223a33307d2c7b2274797065223a2264756e67656f6e5f7265776172645f70616964222c2264756e67656f6e223a2264756e67656f6e2d3132222c226e616d65223a2254686520476c617373204f726368617264222c22636861726163746572223a226368617261637465722d3130222c2272656e6f776e223a33307d5d7d', 86),
	('93b9c172ec6018e2', 56, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a35362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626567696e5f7265636f76657279227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2264756e67656f6e5f6c656674222c2264756e67656f6e223a2264756e67656f6e2d3132222c226e616d65223a2254686520476c617373204f726368617264227d2c7b2274797065223a227265726f6c6c735f6c6170736564222c22636861726163746572223a226368617261637465722d34222c22776879223a226c656674227d2c7b2274797065223a227265726f6c6c735f6c6170736564222c22636861726163746572223a226368617261637465722d36222c22776879223a226c656674227d2c7b2274797065223a227265726f6c6c735f6c6170736564222c22636861726163746572223a226368617261637465722d38222c22776879223a226c656674227d2c7b2274797065223a227265726f6c6c735f6c6170736564222c22636861726163746572223a226368617261637465722d3130222c22776879223a226c656674227d2c7b2274797065223a227265636f766572795f626567616e227d5d7d', 87),
	('93b9c172ec6018e2', 57, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a35372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265706f72745f626574726179616c222c2274656c6c6572223a226368617261637465722d38222c2274726169746f72223a226368617261637465722d3130222c2276696374696d223a226368617261637465722d38227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22626574726179616c5f7265706f72746564222c22636861726163746572223a226368617261637465722d3130222c226f74686572223a226368617261637465722d38222c2274656c6c6572223a226368617261637465722d38222c2272656e6f776e223a337d5d7d', 88),
	('93b9c172ec6018e2', 58, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a35382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2274656c6c5f73746f72696573222c22636861726163746572223a226368617261637465722d34222c2274656c6c6572223a226368617261637465722d38227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273746f726965735f746f6c64222c22636861726163746572223a226368617261637465722d34222c2274656c6c6572223a226368617261637465722d38222c2273746f72696573223a312c2272656e6f776e223a317d5d7d', 89),
	('93b9c172ec6018e2', 59, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a35392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2274656c6c5f73746f72696573222c22636861726163746572223a226368617261637465722d36222c2274656c6c6572223a226368617261637465722d3130227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273746f726965735f746f6c64222c22636861726163746572223a226368617261637465722d36222c2274656c6c6572223a226368617261637465722d3130222c2273746f72696573223a322c2272656e6f776e223a327d5d7d', 90),
	('93b9c172ec6018e2', 60, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a36302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2274656c6c5f73746f72696573222c22636861726163746572223a226368617261637465722d38222c2274656c6c6572223a226368617261637465722d34227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273746f726965735f746f6c64222c22636861726163746572223a226368617261637465722d38222c2274656c6c6572223a226368617261637465722d34222c2273746f72696573223a322c2272656e6f776e223a327d5d7d', 91),
	('93b9c172ec6018e2', 61, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a36312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2274656c6c5f73746f72696573222c22636861726163746572223a226368617261637465722d3130222c2274656c6c6572223a226368617261637465722d34227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273746f726965735f746f6c64222c22636861726163746572223a226368617261637465722d3130222c2274656c6c6572223a226368617261637465722d34222c2273746f72696573223a312c2272656e6f776e223a317d5d7d', 92),
	('93b9c172ec6018e2', 62, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a36322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226865616c222c22636861726163746572223a226368617261637465722d34222c2273746174223a227072696d617279222c2264696365223a317d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226865616c6564222c22636861726163746572223a226368617261637465722d34222c227072696365223a312c22726576696c6564223a66616c73652c2273746174223a227072696d617279222c2264696365223a312c227061796572223a226368617261637465722d34227d5d7d', 93),
	('93b9c172ec6018e2', 63, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a36332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2263616368655f6c6f6f74222c22636861726163746572223a226368617261637465722d34222c22706c616365223a22446f776e20746865206472792077656c6c227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f6f745f636163686564222c22636861726163746572223a226368617261637465722d34222c22706c616365223a22446f776e20746865206472792077656c6c222c226c6f6f74223a322c22666f72636564223a66616c73657d5d7d', 94),
	('93b9c172ec6018e2', 64, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a36342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226865616c222c22636861726163746572223a226368617261637465722d36222c2273746174223a227365636f6e64617279222c2264696365223a317d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226865616c6564222c22636861726163746572223a226368617261637465722d36222c227072696365223a312c22726576696c6564223a66616c73652c2273746174223a227365636f6e64617279222c2264696365223a312c227061796572223a226368617261637465722d36227d5d7d', 95),
	('93b9c172ec6018e2', 65, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a36352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2263616368655f6c6f6f74222c22636861726163746572223a226368617261637465722d36222c22706c616365223a22496e2074686520686f6c6c6f77206f616b227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f6f745f636163686564222c22636861726163746572223a226368617261637465722d36222c22706c616365223a22496e2074686520686f6c6c6f77206f616b222c226c6f6f74223a332c22666f72636564223a66616c73657d5d7d', 96),
	('93b9c172ec6018e2', 66, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a36362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226b6565705f7472656173757265222c22636861726163746572223a226368617261637465722d3130222c227472656173757265223a2274726561737572652d34332e32227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2274726561737572655f6b657074222c22636861726163746572223a226368617261637465722d3130222c227472656173757265223a2274726561737572652d34332e32222c226e616d65223a22426f6e65206f662063726f7773222c227072696365223a332c22726576696c6564223a66616c73657d5d7d', 97),
	('93b9c172ec6018e2', 68, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a36382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2263616368655f6c6f6f74222c22636861726163746572223a226368617261637465722d3130222c22706c616365223a22496e2074686520686f6c6c6f77206f616b227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f6f745f636163686564222c22636861726163746572223a226368617261637465722d3130222c22706c616365223a22496e2074686520686f6c6c6f77206f616b222c226c6f6f74223a322c22666f72636564223a66616c73657d5d7d', 99);
INSERT INTO public.entries VALUES
	('93b9c172ec6018e2', 69, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a36392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22656e645f7265636f76657279227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a227265636f766572795f656e646564227d5d7d', 100),
	('4bfe3aa0665e9ae5', 23, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a32332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2273746172745f73657373696f6e222c227469746c65223a22746578743a38353462636434373133663633653138333436616265336530383831633532363665633139616538643363633866623231633631353636613133616363643363222c22706c617965645f6f6e223a22323032352d30332d3033222c22616273656e74223a5b5d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273657373696f6e5f73746172746564222c226e756d626572223a312c227469746c65223a22746578743a38353462636434373133663633653138333436616265336530383831633532363665633139616538643363633866623231633631353636613133616363643363222c22706c617965645f6f6e223a22323032352d30332d3033227d5d7d', 101),
	('4bfe3aa0665e9ae5', 24, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a32342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656e7465725f64756e67656f6e222c2264756e67656f6e223a225468652053756e6b656e204d696e74227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2264756e67656f6e5f656e7465726564222c2264756e67656f6e223a225468652053756e6b656e204d696e74222c226d696e75746573223a31302c227475726e73223a352c227265737473223a317d2c7b2274797065223a2277656e745f696e222c2263686172616374657273223a5b226368617261637465722d37222c226368617261637465722d3131222c226368617261637465722d3135222c226368617261637465722d3139225d2c2266696e64735f77616974223a747275657d5d7d', 102),
	('4bfe3aa0665e9ae5', 25, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a32352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226164645f746f6b656e73222c226e616d65223a2257696e64222c22636f756e74223a312c2277696e64223a66616c73652c2264616d616765223a307d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f696e76656e746564222c226964223a22746f6b656e2d3235222c226e616d65223a2257696e64222c22656666656374223a2277696e64222c2264616d616765223a302c2264696365223a302c227369646573223a302c22636f756e74223a317d5d7d', 103),
	('4bfe3aa0665e9ae5', 26, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a32362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226164645f746f6b656e73222c226e616d65223a22436c7565222c22636f756e74223a312c2277696e64223a66616c73652c2264616d616765223a307d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f696e76656e746564222c226964223a22746f6b656e2d3236222c226e616d65223a22436c7565222c22656666656374223a22676d222c2264616d616765223a302c2264696365223a302c227369646573223a302c22636f756e74223a317d5d7d', 104),
	('4bfe3aa0665e9ae5', 27, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a32372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226c69676874222c22636861726163746572223a226368617261637465722d37227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c696768745f6c6974222c22636861726163746572223a226368617261637465722d37222c226974656d223a226974656d2d372e32222c226e616d65223a224c616e7465726e222c22746f6b656e73223a337d5d7d', 105),
	('4bfe3aa0665e9ae5', 28, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a32382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226a6f75726e616c222c2274657874223a22746578743a37643530336563643161636562333262346639363061313363396635316462383136636436626161346330323235633536316233653461343662653632326333227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226a6f75726e616c5f7772697474656e222c2274657874223a22746578743a37643530336563643161636562333262346639363061313363396635316462383136636436626161346330323235633536316233653461343662653632326333227d5d7d', 106),
	('4bfe3aa0665e9ae5', 29, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a32392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22666f7263655f646f6f72222c22636861726163746572223a226368617261637465722d37222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b322c345d7d2c2264696365223a7b22646f6f72223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c345d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d37222c227461736b223a22646f6f72222c22736b696c6c223a22537472656e677468222c22746172676574223a382c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c345d7d2c2273756363657373223a747275657d2c7b2274797065223a22736b696c6c5f7469636b6564222c22636861726163746572223a226368617261637465722d37222c22736b696c6c223a22537472656e677468227d5d7d', 107),
	('4bfe3aa0665e9ae5', 30, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a33302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2261776172645f7472656173757265222c22636861726163746572223a226368617261637465722d37222c2273696c766572223a36302c226e616d65223a224d696e746d61737465722773207365616c227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d3330222c226e616d65223a224d696e746d61737465722773207365616c222c22636861726163746572223a226368617261637465722d37222c22686f77223a22666f756e64222c226b696e64223a22706c61696e222c22736c6f7473223a312c2275736573223a302c22776f727468223a36302c227072696365223a302c2273636f726564223a66616c73657d5d7d', 108),
	('4bfe3aa0665e9ae5', 31, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a33312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f746f6b656e222c22746f6b656e223a227475726e227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a227265706f72746564222c22746f6b656e223a227475726e227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a227475726e222c226e616d65223a2244756e67656f6e205475726e222c22736f75726365223a227265706f72746564222c226d696e75746573223a32307d5d7d', 109),
	('4bfe3aa0665e9ae5', 32, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a33322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f626f78222c22636861726163746572223a226368617261637465722d3135222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b312c335d7d2c2264696365223a7b22626f78223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c335d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3135222c227461736b223a22626f78222c22736b696c6c223a22537472656e677468222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c335d7d2c2273756363657373223a747275657d5d7d', 110),
	('4bfe3aa0665e9ae5', 33, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a33332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2261776172645f7472656173757265222c22636861726163746572223a226368617261637465722d3135222c2273696c766572223a33352c226e616d65223a2254726179206f6620626c616e6b20636f696e73227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d3333222c226e616d65223a2254726179206f6620626c616e6b20636f696e73222c22636861726163746572223a226368617261637465722d3135222c22686f77223a22666f756e64222c226b696e64223a22706c61696e222c22736c6f7473223a312c2275736573223a302c22776f727468223a33352c227072696365223a302c2273636f726564223a66616c73657d5d7d', 111),
	('4bfe3aa0665e9ae5', 34, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a33342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2261776172645f7472656173757265222c226e6f7465223a22746578743a30373765623565313933306138383164666263626338313438326163653632333736626661663031663561663466643439343836616132313165613530323437222c22636861726163746572223a226368617261637465722d3131222c2273696c766572223a32327d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273696c7665725f666f756e64222c22636861726163746572223a226368617261637465722d3131222c2273696c766572223a32322c2273636f726564223a66616c73657d5d7d', 112),
	('4bfe3aa0665e9ae5', 35, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a33352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f746f6b656e222c22746f6b656e223a22656e645f6f665f726f756e64227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a227265706f72746564222c22746f6b656e223a22656e645f6f665f726f756e64227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a22656e645f6f665f726f756e64222c226e616d65223a22456e64206f6620526f756e64222c22736f75726365223a227265706f72746564222c226d696e75746573223a32307d2c7b2274797065223a22737461636b5f726566696c6c6564227d2c7b2274797065223a22656e636f756e7465725f626567616e222c226361757365223a22656e645f6f665f726f756e64227d5d7d', 113),
	('4bfe3aa0665e9ae5', 36, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a33362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22636865636b5f7375727072697365222c227069636b223a2266726f6e74222c22736e65616b79223a66616c73652c2277616976655f64697374616e6365223a66616c73652c226d61795f706173735f6279223a66616c73652c226465636c696e65223a66616c73652c226661636573223a5b342c355d7d2c2264696365223a7b226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c355d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d37222c227374616b65223a227375727072697365222c22746172676574223a382c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c355d7d2c226c75636b79223a66616c73652c22636f7374223a317d2c7b2274797065223a2273757270726973655f636865636b6564222c22636861726163746572223a226368617261637465722d37222c227375727072697365223a226e6f7469636564222c2264697374616e6365223a31387d5d7d', 114),
	('4bfe3aa0665e9ae5', 37, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a33372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226164645f656e656d79222c226e616d65223a22536c616720686f756e64222c226162696c697479223a352c227374616d696e61223a382c22636f756e74223a327d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226e70635f6164646564222c226964223a226e70632d3337222c226e616d65223a22536c616720686f756e642031222c2268656e63686d616e223a66616c73652c226162696c697479223a352c227374616d696e61223a382c22696e6974696174697665223a322c2261726d6f7572223a302c22776561706f6e223a22756e61726d6564227d2c7b2274797065223a226e70635f6164646564222c226964223a226e70632d33372e32222c226e616d65223a22536c616720686f756e642032222c2268656e63686d616e223a66616c73652c226162696c697479223a352c227374616d696e61223a382c22696e6974696174697665223a322c2261726d6f7572223a302c22776561706f6e223a22756e61726d6564227d2c7b2274797065223a226c6f72655f6e616d6564222c226964223a2263726561747572652d3337222c226e616d65223a22536c616720686f756e64227d2c7b2274797065223a22656e656d795f646566696e6564222c226372656174757265223a2263726561747572652d3337222c226e756d62657273223a7b226e616d65223a22536c616720686f756e64222c226162696c697479223a352c227374616d696e61223a382c22696e6974696174697665223a322c2261726d6f7572223a302c22776561706f6e223a22756e61726d6564227d7d5d7d', 115),
	('4bfe3aa0665e9ae5', 38, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a33382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2273746172745f6669676874227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2266696768745f626567616e222c226f6e5f7061706572223a66616c73657d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d37222c22746f6b656e73223a327d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d3131222c22746f6b656e73223a327d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d3135222c22746f6b656e73223a327d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d3139222c22746f6b656e73223a327d2c7b2274797065223a22726f756e645f626567616e222c22726f756e64223a312c22737461636b223a7b226368617261637465722d37223a322c226368617261637465722d3131223a322c226368617261637465722d3135223a322c226368617261637465722d3139223a322c22656e656d79223a342c22656e645f6f665f726f756e64223a317d7d5d7d', 116),
	('4bfe3aa0665e9ae5', 39, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a33392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f696e6974696174697665222c22746f6b656e223a226368617261637465722d3135227d2c2264696365223a7b22696e6974696174697665223a7b22736f75726365223a227265706f72746564222c22746f6b656e223a226368617261637465722d3135227d7d2c226576656e7473223a5b7b2274797065223a22696e69746961746976655f647261776e222c22746f6b656e223a226368617261637465722d3135222c22736f75726365223a227265706f72746564222c2266696768746572223a7b226964223a226368617261637465722d3135227d2c2261637473223a747275657d5d7d', 117),
	('4bfe3aa0665e9ae5', 40, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a34302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2261747461636b222c22636861726163746572223a226368617261637465722d3135222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b342c355d2c22746172676574223a226e70632d3337222c22756e6177617265223a66616c73652c22636f766572223a302c226d656c6565223a5b5d2c227461726765745f6661636573223a5b322c345d2c22646965223a342c22756e747261696e6564223a66616c73657d2c2264696365223a7b2261747461636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c355d7d2c22646566656e6365223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c345d7d2c2264616d616765223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d7d2c226576656e7473223a5b7b2274797065223a227665727375735f726f6c6c6564222c2261747461636b6572223a7b226964223a226368617261637465722d3135227d2c22746172676574223a7b226964223a226e70632d3337222c226e616d65223a22536c616720686f756e642031227d2c226d616e6e6572223a2273686f74222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c355d7d2c22746f74616c223a31372c227461726765745f726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c345d7d2c227461726765745f746f74616c223a31312c22726573756c74223a22776f6e227d2c7b2274797065223a22736b696c6c5f7469636b6564222c22636861726163746572223a226368617261637465722d3135222c22736b696c6c223a2241726368657279227d2c7b2274797065223a2264616d6167655f726f6c6c6564222c22737472696b6572223a7b226964223a226368617261637465722d3135227d2c22746172676574223a7b226964223a226e70632d3337222c226e616d65223a22536c616720686f756e642031227d2c22776561706f6e223a22626f77222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d2c22626f6e7573223a302c2261726d6f7572223a302c22636f6c756d6e223a342c22646f75626c6564223a66616c73652c227374616d696e61223a387d2c7b2274797065223a226e70635f68757274222c226e7063223a226e70632d3337222c226e616d65223a22536c616720686f756e642031222c227374616d696e61223a387d2c7b2274797065223a226e70635f676f6e65222c226e7063223a226e70632d3337222c226e616d65223a22536c616720686f756e642031222c2264656164223a747275657d2c7b2274797065223a226974656d5f75736564222c22636861726163746572223a226368617261637465722d3135222c226974656d223a226974656d2d31372e32222c226e616d65223a224172726f7773222c226c656674223a31392c22696e5f70617373696e67223a747275657d5d7d', 118),
	('4bfe3aa0665e9ae5', 41, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a34312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f696e6974696174697665222c22746f6b656e223a226368617261637465722d3139227d2c2264696365223a7b22696e6974696174697665223a7b22736f75726365223a227265706f72746564222c22746f6b656e223a226368617261637465722d3139227d7d2c226576656e7473223a5b7b2274797065223a22696e69746961746976655f647261776e222c22746f6b656e223a226368617261637465722d3139222c22736f75726365223a227265706f72746564222c2266696768746572223a7b226964223a226368617261637465722d3139227d2c2261637473223a747275657d5d7d', 119),
	('4bfe3aa0665e9ae5', 42, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a34322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2263617374222c22636861726163746572223a226368617261637465722d3139222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b312c315d2c227370656c6c223a22537061726b222c22746172676574223a226e70632d33372e32222c22756e6177617265223a66616c73652c227461726765745f6661636573223a5b332c345d2c226f6f7073223a5b332c355d7d2c2264696365223a7b22766572737573223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c315d7d2c22646566656e6365223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c345d7d2c226f6f7073223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d7d2c226576656e7473223a5b7b2274797065223a227370656c6c5f63617374222c22636861726163746572223a226368617261637465722d3139222c227370656c6c223a22537061726b222c22636f7374223a312c22746172676574223a7b226964223a226e70632d33372e32222c226e616d65223a22536c616720686f756e642032227d2c2274616b65735f7475726e223a747275657d2c7b2274797065223a22636f6e746573745f726f6c6c6564222c22636861726163746572223a226368617261637465722d3139222c22736b696c6c223a22537061726b222c22746172676574223a7b226964223a226e70632d33372e32222c226e616d65223a22536c616720686f756e642032227d2c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c315d7d2c22746f74616c223a392c227461726765745f726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c345d7d2c227461726765745f746f74616c223a31322c22726573756c74223a226c6f7374227d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c226279223a2d312c226361757365223a227370656c6c227d2c7b2274797065223a226f6f70735f726f6c6c6564222c22636861726163746572223a226368617261637465722d3139222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d2c226f6f7073223a33357d5d7d', 120),
	('4bfe3aa0665e9ae5', 43, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a34332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2268757274222c226e6f7465223a22746578743a32626439316262656637613766383966366239643762376564393363643766663934323866636535666431366263306531366234383161616239636266326433222c22746172676574223a226368617261637465722d3139222c227374616d696e61223a31352c226d6f646966696572223a307d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c226279223a2d31352c226361757365223a226861726d227d2c7b2274797065223a22636f6e646974696f6e5f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c22636f6e646974696f6e223a226479696e67222c226361757365223a227374616d696e61227d5d7d', 121),
	('4bfe3aa0665e9ae5', 44, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a34342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f696e6974696174697665222c22746f6b656e223a226368617261637465722d3131227d2c2264696365223a7b22696e6974696174697665223a7b22736f75726365223a227265706f72746564222c22746f6b656e223a226368617261637465722d3131227d7d2c226576656e7473223a5b7b2274797065223a22696e69746961746976655f647261776e222c22746f6b656e223a226368617261637465722d3131222c22736f75726365223a227265706f72746564222c2266696768746572223a7b226964223a226368617261637465722d3131227d2c2261637473223a747275657d5d7d', 122),
	('4bfe3aa0665e9ae5', 45, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a34352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726576697665222c22636861726163746572223a226368617261637465722d3131222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b332c345d2c2270617469656e74223a226368617261637465722d3139227d2c2264696365223a7b22726576697665223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c345d7d7d2c226576656e7473223a5b7b2274797065223a227265766976616c5f7472696564222c22636861726163746572223a226368617261637465722d3131222c2270617469656e74223a226368617261637465722d3139227d2c7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c227461736b223a22726576697665222c22736b696c6c223a224865616c696e67222c22746172676574223a372c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c345d7d2c2273756363657373223a747275657d2c7b2274797065223a22736b696c6c5f7469636b6564222c22636861726163746572223a226368617261637465722d3131222c22736b696c6c223a224865616c696e67227d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c226279223a312c226361757365223a227265766976616c227d2c7b2274797065223a22636f6e646974696f6e5f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c22636f6e646974696f6e223a2261626c65222c226361757365223a227374616d696e61227d5d7d', 123),
	('4bfe3aa0665e9ae5', 46, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a34362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f696e6974696174697665222c22746f6b656e223a226368617261637465722d37227d2c2264696365223a7b22696e6974696174697665223a7b22736f75726365223a227265706f72746564222c22746f6b656e223a226368617261637465722d37227d7d2c226576656e7473223a5b7b2274797065223a22696e69746961746976655f647261776e222c22746f6b656e223a226368617261637465722d37222c22736f75726365223a227265706f72746564222c2266696768746572223a7b226964223a226368617261637465722d37227d2c2261637473223a747275657d5d7d', 124),
	('4bfe3aa0665e9ae5', 47, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a34372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2261747461636b222c22636861726163746572223a226368617261637465722d37222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b332c355d2c22746172676574223a226e70632d33372e32222c22756e6177617265223a66616c73652c22636f766572223a302c226d656c6565223a5b5d2c227461726765745f6661636573223a5b342c335d2c22646965223a362c22756e747261696e6564223a66616c73657d2c2264696365223a7b2261747461636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d2c22646566656e6365223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d2c2264616d616765223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b365d7d7d2c226576656e7473223a5b7b2274797065223a227665727375735f726f6c6c6564222c2261747461636b6572223a7b226964223a226368617261637465722d37227d2c22746172676574223a7b226964223a226e70632d33372e32222c226e616d65223a22536c616720686f756e642032227d2c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d2c22746f74616c223a31362c227461726765745f726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d2c227461726765745f746f74616c223a31322c22726573756c74223a22776f6e227d2c7b2274797065223a22736b696c6c5f7469636b6564222c22636861726163746572223a226368617261637465722d37222c22736b696c6c223a2253776f7264204669676874696e67227d2c7b2274797065223a2264616d6167655f726f6c6c6564222c22737472696b6572223a7b226964223a226368617261637465722d37227d2c22746172676574223a7b226964223a226e70632d33372e32222c226e616d65223a22536c616720686f756e642032227d2c22776561706f6e223a2273776f7264222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b365d7d2c22626f6e7573223a302c2261726d6f7572223a302c22636f6c756d6e223a362c22646f75626c6564223a66616c73652c227374616d696e61223a387d2c7b2274797065223a226e70635f68757274222c226e7063223a226e70632d33372e32222c226e616d65223a22536c616720686f756e642032222c227374616d696e61223a387d2c7b2274797065223a226e70635f676f6e65222c226e7063223a226e70632d33372e32222c226e616d65223a22536c616720686f756e642032222c2264656164223a747275657d5d7d', 125),
	('4bfe3aa0665e9ae5', 48, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a34382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656e645f6669676874227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2266696768745f656e646564222c226669676874657273223a5b226368617261637465722d37222c226368617261637465722d3131222c226368617261637465722d3135222c226368617261637465722d3139225d7d5d7d', 126),
	('4bfe3aa0665e9ae5', 49, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a34392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f65786861757374696f6e222c22636861726163746572223a226368617261637465722d37222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b322c335d7d2c2264696365223a7b2265786861757374696f6e223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c335d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d37222c227461736b223a2265786861757374696f6e222c22736b696c6c223a22436f6e737469747574696f6e616c20466f72746974756465222c22746172676574223a362c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c335d7d2c2273756363657373223a747275657d2c7b2274797065223a226272656174685f636175676874222c22636861726163746572223a226368617261637465722d37227d5d7d', 127),
	('4bfe3aa0665e9ae5', 50, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a35302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f65786861757374696f6e222c22636861726163746572223a226368617261637465722d3131222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b312c335d7d2c2264696365223a7b2265786861757374696f6e223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c335d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c227461736b223a2265786861757374696f6e222c22736b696c6c223a22436f6e737469747574696f6e616c20466f72746974756465222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c335d7d2c2273756363657373223a747275657d2c7b2274797065223a226272656174685f636175676874222c22636861726163746572223a226368617261637465722d3131227d5d7d', 128),
	('4bfe3aa0665e9ae5', 51, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a35312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f65786861757374696f6e222c22636861726163746572223a226368617261637465722d3135222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b312c325d7d2c2264696365223a7b2265786861757374696f6e223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c325d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3135222c227461736b223a2265786861757374696f6e222c22736b696c6c223a22436f6e737469747574696f6e616c20466f72746974756465222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c325d7d2c2273756363657373223a747275657d2c7b2274797065223a226272656174685f636175676874222c22636861726163746572223a226368617261637465722d3135227d5d7d', 129),
	('4bfe3aa0665e9ae5', 52, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a35322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f65786861757374696f6e222c22636861726163746572223a226368617261637465722d3139222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b342c355d7d2c2264696365223a7b2265786861757374696f6e223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c355d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3139222c227461736b223a2265786861757374696f6e222c22736b696c6c223a22436f6e737469747574696f6e616c20466f72746974756465222c22746172676574223a342c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c355d7d2c2273756363657373223a66616c73657d2c7b2274797065223a22657868617573746564222c22636861726163746572223a226368617261637465722d3139222c2264656772656573223a312c226361757365223a226669676874227d2c7b2274797065223a226272656174685f636175676874222c22636861726163746572223a226368617261637465722d3139227d5d7d', 130),
	('4bfe3aa0665e9ae5', 53, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a35332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226a6f75726e616c222c2274657874223a22746578743a31646264333766656662613931653836336565323636633430393439363062343862313365336266653364363838393332376535643431336365306135346532227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226a6f75726e616c5f7772697474656e222c2274657874223a22746578743a31646264333766656662613931653836336565323636633430393439363062343862313365336266653364363838393332376535643431336365306135346532227d5d7d', 131),
	('4bfe3aa0665e9ae5', 54, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a35342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656174222c22636861726163746572223a226368617261637465722d3139222c2266616365223a347d2c2264696365223a7b2270726f766973696f6e223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d7d2c226576656e7473223a5b7b2274797065223a2270726f766973696f6e735f75736564222c22636861726163746572223a226368617261637465722d3139222c226974656d223a226974656d2d31392e34222c226e616d65223a2250726f766973696f6e73222c22636f756e74223a312c22656174656e223a747275657d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c226279223a342c226361757365223a2270726f766973696f6e222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d7d5d7d', 132),
	('4bfe3aa0665e9ae5', 55, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a35352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f746f6b656e222c22746f6b656e223a226c69676874227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a227265706f72746564222c22746f6b656e223a226c69676874227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a226c69676874222c226e616d65223a224c69676874222c22736f75726365223a227265706f72746564222c226d696e75746573223a32307d2c7b2274797065223a226c696768745f6275726e74222c22636861726163746572223a226368617261637465722d37222c226974656d223a226974656d2d372e32222c226e616d65223a224c616e7465726e222c22746f6b656e73223a327d5d7d', 133),
	('4bfe3aa0665e9ae5', 56, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a35362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f746f6b656e222c22746f6b656e223a22656e645f6f665f726f756e64227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a227265706f72746564222c22746f6b656e223a22656e645f6f665f726f756e64227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a22656e645f6f665f726f756e64222c226e616d65223a22456e64206f6620526f756e64222c22736f75726365223a227265706f72746564222c226d696e75746573223a32307d2c7b2274797065223a22737461636b5f726566696c6c6564227d2c7b2274797065223a22656e636f756e7465725f626567616e222c226361757365223a22656e645f6f665f726f756e64227d5d7d', 134),
	('4bfe3aa0665e9ae5', 57, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a35372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22636865636b5f7375727072697365222c227069636b223a2266726f6e74222c22736e65616b79223a66616c73652c2277616976655f64697374616e6365223a66616c73652c226d61795f706173735f6279223a66616c73652c226465636c696e65223a66616c73652c226661636573223a5b352c345d7d2c2264696365223a7b226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b352c345d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d37222c227374616b65223a227375727072697365222c22746172676574223a372c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b352c345d7d2c226c75636b79223a66616c73652c22636f7374223a317d2c7b2274797065223a2273757270726973655f636865636b6564222c22636861726163746572223a226368617261637465722d37222c227375727072697365223a226e6f7469636564222c2264697374616e6365223a31387d5d7d', 135),
	('4bfe3aa0665e9ae5', 58, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a35382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226164645f656e656d79222c226e616d65223a225468652041737361796572222c226162696c697479223a31302c227374616d696e61223a33302c22776561706f6e223a226c617267655f6265617374222c22696e6974696174697665223a332c22636f756e74223a317d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226e70635f6164646564222c226964223a226e70632d3538222c226e616d65223a225468652041737361796572222c2268656e63686d616e223a66616c73652c226162696c697479223a31302c227374616d696e61223a33302c22696e6974696174697665223a332c2261726d6f7572223a302c22776561706f6e223a226c617267655f6265617374227d2c7b2274797065223a226c6f72655f6e616d6564222c226964223a2263726561747572652d3538222c226e616d65223a225468652041737361796572227d2c7b2274797065223a22656e656d795f646566696e6564222c226372656174757265223a2263726561747572652d3538222c226e756d62657273223a7b226e616d65223a225468652041737361796572222c226162696c697479223a31302c227374616d696e61223a33302c22696e6974696174697665223a332c2261726d6f7572223a302c22776561706f6e223a226c617267655f6265617374227d7d5d7d', 136),
	('4bfe3aa0665e9ae5', 59, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a35392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2273746172745f6669676874227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2266696768745f626567616e222c226f6e5f7061706572223a66616c73657d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d37222c22746f6b656e73223a327d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d3131222c22746f6b656e73223a327d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d3135222c22746f6b656e73223a327d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d3139222c22746f6b656e73223a327d2c7b2274797065223a22726f756e645f626567616e222c22726f756e64223a312c22737461636b223a7b226368617261637465722d37223a322c226368617261637465722d3131223a322c226368617261637465722d3135223a322c226368617261637465722d3139223a322c22656e656d79223a332c22656e645f6f665f726f756e64223a317d7d5d7d', 137),
	('4bfe3aa0665e9ae5', 60, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a36302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f696e6974696174697665222c22746f6b656e223a22656e656d79227d2c2264696365223a7b22696e6974696174697665223a7b22736f75726365223a227265706f72746564222c22746f6b656e223a22656e656d79227d7d2c226576656e7473223a5b7b2274797065223a22696e69746961746976655f647261776e222c22746f6b656e223a22656e656d79222c22736f75726365223a227265706f72746564222c2261637473223a747275657d5d7d', 138),
	('4bfe3aa0665e9ae5', 61, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a36312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226e70635f61747461636b222c22746172676574223a226368617261637465722d3131222c22756e6177617265223a66616c73652c22636f766572223a302c226d656c6565223a5b5d2c227461726765745f6661636573223a5b322c355d2c22646965223a332c226e7063223a226e70632d3538222c226d6f646966696572223a302c226661636573223a5b332c345d7d2c2264696365223a7b2261747461636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c345d7d2c22646566656e6365223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c355d7d2c2264616d616765223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b335d7d7d2c226576656e7473223a5b7b2274797065223a227665727375735f726f6c6c6564222c2261747461636b6572223a7b226964223a226e70632d3538222c226e616d65223a225468652041737361796572227d2c22746172676574223a7b226964223a226368617261637465722d3131227d2c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c345d7d2c22746f74616c223a31372c227461726765745f726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c355d7d2c227461726765745f746f74616c223a31342c22726573756c74223a22776f6e227d2c7b2274797065223a2264616d6167655f726f6c6c6564222c22737472696b6572223a7b226964223a226e70632d3538222c226e616d65223a225468652041737361796572227d2c22746172676574223a7b226964223a226368617261637465722d3131227d2c22776561706f6e223a226c617267655f6265617374222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b335d7d2c22626f6e7573223a302c2261726d6f7572223a302c22636f6c756d6e223a332c22646f75626c6564223a66616c73652c227374616d696e61223a387d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3131222c226279223a2d382c226361757365223a226669676874227d5d7d', 139),
	('4bfe3aa0665e9ae5', 62, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a36322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f696e6974696174697665222c22746f6b656e223a226368617261637465722d37227d2c2264696365223a7b22696e6974696174697665223a7b22736f75726365223a227265706f72746564222c22746f6b656e223a226368617261637465722d37227d7d2c226576656e7473223a5b7b2274797065223a22696e69746961746976655f647261776e222c22746f6b656e223a226368617261637465722d37222c22736f75726365223a227265706f72746564222c2266696768746572223a7b226964223a226368617261637465722d37227d2c2261637473223a747275657d5d7d', 140),
	('4bfe3aa0665e9ae5', 63, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a36332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2261747461636b222c226e6f7465223a22746578743a65326666643361386530336361613330663133376461346630656134653865323636353132646332643265303139396637323062643464633930636161373531222c22636861726163746572223a226368617261637465722d37222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b352c365d2c22746172676574223a226e70632d3538222c22756e6177617265223a66616c73652c22636f766572223a302c226d656c6565223a5b5d2c227461726765745f6661636573223a5b322c335d2c22646965223a352c22756e747261696e6564223a66616c73657d2c2264696365223a7b2261747461636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b352c365d7d2c22646566656e6365223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c335d7d2c2264616d616765223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b355d7d7d2c226576656e7473223a5b7b2274797065223a227665727375735f726f6c6c6564222c2261747461636b6572223a7b226964223a226368617261637465722d37227d2c22746172676574223a7b226964223a226e70632d3538222c226e616d65223a225468652041737361796572227d2c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b352c365d7d2c22746f74616c223a31392c227461726765745f726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c335d7d2c227461726765745f746f74616c223a31352c22726573756c74223a22776f6e227d2c7b2274797065223a2264616d6167655f726f6c6c6564222c22737472696b6572223a7b226964223a226368617261637465722d37227d2c22746172676574223a7b226964223a226e70632d3538222c226e616d65223a225468652041737361796572227d2c22776561706f6e223a2273776f7264222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b355d7d2c22626f6e7573223a302c2261726d6f7572223a302c22636f6c756d6e223a352c22646f75626c6564223a66616c73652c227374616d696e61223a367d2c7b2274797065223a226e70635f68757274222c226e7063223a226e70632d3538222c226e616d65223a225468652041737361796572222c227374616d696e61223a367d5d7d', 141),
	('4bfe3aa0665e9ae5', 64, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a36342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2267697665222c22636861726163746572223a226368617261637465722d37222c22746f223a226368617261637465722d3135222c226974656d223a226974656d2d3330227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226974656d5f676976656e222c22636861726163746572223a226368617261637465722d37222c226974656d223a226974656d2d3330222c226e616d65223a224d696e746d61737465722773207365616c222c22746f223a226368617261637465722d3135222c22776f727468223a36307d5d7d', 142),
	('4bfe3aa0665e9ae5', 65, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a36352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f696e6974696174697665222c22746f6b656e223a22656e656d79227d2c2264696365223a7b22696e6974696174697665223a7b22736f75726365223a227265706f72746564222c22746f6b656e223a22656e656d79227d7d2c226576656e7473223a5b7b2274797065223a22696e69746961746976655f647261776e222c22746f6b656e223a22656e656d79222c22736f75726365223a227265706f72746564222c2261637473223a747275657d5d7d', 143),
	('4bfe3aa0665e9ae5', 66, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a36362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226e70635f61747461636b222c22746172676574223a226368617261637465722d37222c22756e6177617265223a66616c73652c22636f766572223a302c226d656c6565223a5b5d2c227461726765745f6661636573223a5b342c355d2c22646965223a352c226e7063223a226e70632d3538222c226d6f646966696572223a302c226661636573223a5b362c365d7d2c2264696365223a7b2261747461636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b362c365d7d2c22646566656e6365223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c355d7d2c2264616d616765223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b355d7d7d2c226576656e7473223a5b7b2274797065223a227665727375735f726f6c6c6564222c2261747461636b6572223a7b226964223a226e70632d3538222c226e616d65223a225468652041737361796572227d2c22746172676574223a7b226964223a226368617261637465722d37227d2c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b362c365d7d2c22746f74616c223a32322c227461726765745f726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c355d7d2c227461726765745f746f74616c223a31372c22726573756c74223a22776f6e227d2c7b2274797065223a2264616d6167655f726f6c6c6564222c22737472696b6572223a7b226964223a226e70632d3538222c226e616d65223a225468652041737361796572227d2c22746172676574223a7b226964223a226368617261637465722d37227d2c22776561706f6e223a226c617267655f6265617374222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b355d7d2c22626f6e7573223a302c2261726d6f7572223a302c22636f6c756d6e223a352c22646f75626c6564223a747275652c227374616d696e61223a32347d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d37222c226279223a2d32342c226361757365223a226669676874227d2c7b2274797065223a22636f6e646974696f6e5f6368616e676564222c22636861726163746572223a226368617261637465722d37222c22636f6e646974696f6e223a2264656164222c226361757365223a227374616d696e61227d2c7b2274797065223a226c696768745f6f7574222c22636861726163746572223a226368617261637465722d37222c226974656d223a226974656d2d372e32222c226e616d65223a224c616e7465726e222c22686f77223a226265617265725f676f6e65227d5d7d', 144),
	('4bfe3aa0665e9ae5', 67, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a36372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656e645f6669676874222c226e6f7465223a22746578743a63653765376433396266366335333336633935346266613433366630663666363539313462666633306238643837313630343862653661623664376339343933227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2266696768745f656e646564222c226669676874657273223a5b226368617261637465722d3131222c226368617261637465722d3135222c226368617261637465722d3139225d7d5d7d', 145),
	('4bfe3aa0665e9ae5', 68, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a36382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f65786861757374696f6e222c22636861726163746572223a226368617261637465722d3131222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b322c325d7d2c2264696365223a7b2265786861757374696f6e223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c325d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c227461736b223a2265786861757374696f6e222c22736b696c6c223a22436f6e737469747574696f6e616c20466f72746974756465222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c325d7d2c2273756363657373223a747275657d2c7b2274797065223a226272656174685f636175676874222c22636861726163746572223a226368617261637465722d3131227d5d7d', 146),
	('4bfe3aa0665e9ae5', 69, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a36392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f65786861757374696f6e222c22636861726163746572223a226368617261637465722d3135222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b322c335d7d2c2264696365223a7b2265786861757374696f6e223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c335d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3135222c227461736b223a2265786861757374696f6e222c22736b696c6c223a22436f6e737469747574696f6e616c20466f72746974756465222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c335d7d2c2273756363657373223a747275657d2c7b2274797065223a226272656174685f636175676874222c22636861726163746572223a226368617261637465722d3135227d5d7d', 147),
	('4bfe3aa0665e9ae5', 70, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a37302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f65786861757374696f6e222c22636861726163746572223a226368617261637465722d3139222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b312c325d7d2c2264696365223a7b2265786861757374696f6e223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c325d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3139222c227461736b223a2265786861757374696f6e222c22736b696c6c223a22436f6e737469747574696f6e616c20466f72746974756465222c22746172676574223a332c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b312c325d7d2c2273756363657373223a747275657d2c7b2274797065223a226272656174685f636175676874222c22636861726163746572223a226368617261637465722d3139227d5d7d', 148),
	('4bfe3aa0665e9ae5', 71, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a37312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226a6f75726e616c222c2274657874223a22746578743a65373533656134656362333562313934616638353438333965386235626131656137623465383062376561303133323462343337326564333638336366613837227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226a6f75726e616c5f7772697474656e222c2274657874223a22746578743a65373533656134656362333562313934616638353438333965386235626131656137623465383062376561303133323462343337326564333638336366613837227d5d7d', 149),
	('4bfe3aa0665e9ae5', 72, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a37322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3135222c2266616365223a347d2c2264696365223a7b22657363617065223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3135222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d2c2266616365223a347d5d7d', 150),
	('4bfe3aa0665e9ae5', 73, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a37332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c22636861726163746572223a226368617261637465722d3135222c226465636c696e65223a66616c73652c226661636573223a5b322c345d7d2c2264696365223a7b226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c345d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3135222c227374616b65223a22657363617065222c22746172676574223a392c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b322c345d7d2c226c75636b79223a747275652c22636f7374223a317d2c7b2274797065223a22676f745f6f7574222c22636861726163746572223a226368617261637465722d3135227d2c7b2274797065223a2273636f72655f736574222c22636861726163746572223a226368617261637465722d3135222c2273636f7265223a39352c22776879223a22676f745f6f7574222c226761696e6564223a39357d5d7d', 151),
	('4bfe3aa0665e9ae5', 74, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a37342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3131222c2266616365223a357d2c2264696365223a7b22657363617065223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b355d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b355d7d2c2266616365223a357d5d7d', 152),
	('4bfe3aa0665e9ae5', 75, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a37352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c22636861726163746572223a226368617261637465722d3131222c226465636c696e65223a66616c73652c226661636573223a5b352c365d2c22646965223a337d2c2264696365223a7b226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b352c365d7d2c226573636170655f646965223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b335d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3131222c227374616b65223a22657363617065222c22746172676574223a31302c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b352c365d7d2c226c75636b79223a66616c73652c22636f7374223a317d2c7b2274797065223a2264616d6167655f726f6c6c6564222c22746172676574223a7b226964223a226368617261637465722d3131227d2c22776561706f6e223a22736d616c6c5f6265617374222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b335d7d2c22626f6e7573223a302c2261726d6f7572223a302c22636f6c756d6e223a332c22646f75626c6564223a66616c73652c227374616d696e61223a337d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3131222c226279223a2d332c226361757365223a22657363617065227d2c7b2274797065223a22626174746c655f6d6574222c22636861726163746572223a226368617261637465722d3131227d5d7d', 153),
	('4bfe3aa0665e9ae5', 76, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a37362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3131222c2266616365223a367d2c2264696365223a7b22657363617065223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b365d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b365d7d2c2266616365223a367d5d7d', 154),
	('4bfe3aa0665e9ae5', 77, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a37372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c22636861726163746572223a226368617261637465722d3131222c226465636c696e65223a66616c73652c226661636573223a5b342c365d2c22646965223a337d2c2264696365223a7b226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c365d7d2c226573636170655f646965223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b335d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3131222c227374616b65223a22657363617065222c22746172676574223a392c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b342c365d7d2c226c75636b79223a66616c73652c22636f7374223a317d2c7b2274797065223a2264616d6167655f726f6c6c6564222c22746172676574223a7b226964223a226368617261637465722d3131227d2c22776561706f6e223a22736d616c6c5f6265617374222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b335d7d2c22626f6e7573223a312c2261726d6f7572223a302c22636f6c756d6e223a342c22646f75626c6564223a66616c73652c227374616d696e61223a337d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3131222c226279223a2d332c226361757365223a22657363617065227d2c7b2274797065223a22626174746c655f6d6574222c22636861726163746572223a226368617261637465722d3131227d5d7d', 155),
	('4bfe3aa0665e9ae5', 78, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a37382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3131222c2266616365223a347d2c2264696365223a7b22657363617065223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d2c2266616365223a347d5d7d', 156),
	('4bfe3aa0665e9ae5', 79, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a37392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c22636861726163746572223a226368617261637465722d3131222c226465636c696e65223a66616c73652c226661636573223a5b332c355d7d2c2264696365223a7b226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3131222c227374616b65223a22657363617065222c22746172676574223a382c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d2c226c75636b79223a747275652c22636f7374223a317d2c7b2274797065223a22676f745f6f7574222c22636861726163746572223a226368617261637465722d3131227d2c7b2274797065223a2273636f72655f736574222c22636861726163746572223a226368617261637465722d3131222c2273636f7265223a32322c22776879223a22676f745f6f7574222c226761696e6564223a32327d5d7d', 157),
	('4bfe3aa0665e9ae5', 80, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a38302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226a6f75726e616c222c2274657874223a22746578743a62386632643939646334643430306434396463633565356434376664386661306161653933363737663964326337306234643065353764613331366131376261227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226a6f75726e616c5f7772697474656e222c2274657874223a22746578743a62386632643939646334643430306434396463633565356434376664386661306161653933363737663964326337306234643065353764613331366131376261227d5d7d', 158),
	('4bfe3aa0665e9ae5', 81, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a38312c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3139222c2266616365223a317d2c2264696365223a7b22657363617065223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b315d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3139222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a312c227369646573223a362c226661636573223a5b315d7d2c2266616365223a317d5d7d', 159),
	('4bfe3aa0665e9ae5', 82, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a38322c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c226e6f7465223a22746578743a36613737653730353364643465336336336537326364343032303338333661363330626561343261613631313533353865626331366366646465336638333230222c22636861726163746572223a226368617261637465722d3139222c226465636c696e65223a66616c73652c226661636573223a5b332c355d7d2c2264696365223a7b226c75636b223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3139222c227374616b65223a22657363617065222c22746172676574223a382c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d2c226c75636b79223a747275652c22636f7374223a317d2c7b2274797065223a2274726561737572655f73706f74746564222c22636861726163746572223a226368617261637465722d3139222c2266696e64223a22676f6f64227d2c7b2274797065223a22676f745f6f7574222c22636861726163746572223a226368617261637465722d3139227d2c7b2274797065223a2264656c76655f656e646564222c2264756e67656f6e223a225468652053756e6b656e204d696e74222c226d696e75746573223a32307d5d7d', 160),
	('4bfe3aa0665e9ae5', 83, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a38332c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2261776172645f7472656173757265222c22636861726163746572223a226368617261637465722d3139222c2273696c766572223a3132302c226e616d65223a224669727374206b696e67277320636f696e227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d3833222c226e616d65223a224669727374206b696e67277320636f696e222c22636861726163746572223a226368617261637465722d3139222c22686f77223a22666f756e64222c226b696e64223a22706c61696e222c22736c6f7473223a312c2275736573223a302c22776f727468223a3132302c227072696365223a302c2273636f726564223a747275657d2c7b2274797065223a2273636f72655f736574222c22636861726163746572223a226368617261637465722d3139222c2273636f7265223a3132302c22776879223a2266696e64222c226761696e6564223a3132307d5d7d', 161),
	('4bfe3aa0665e9ae5', 84, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a38342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226a6f75726e616c222c2274657874223a22746578743a36643761336339353763376530396339306632623264616231346162613031383666666661623435316436333561323432376233383439366561633561666339227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226a6f75726e616c5f7772697474656e222c2274657874223a22746578743a36643761336339353763376530396339306632623264616231346162613031383666666661623435316436333561323432376233383439366561633561666339227d5d7d', 162),
	('4bfe3aa0665e9ae5', 85, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a38352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22616476616e6365222c22636861726163746572223a226368617261637465722d3131222c22736b696c6c73223a5b224865616c696e67225d7d2c2264696365223a7b22616476616e63656d656e74223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c315d7d7d2c226576656e7473223a5b7b2274797065223a22616476616e63656d656e745f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c22736b696c6c223a224865616c696e67222c22746f74616c223a372c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c315d7d2c22696d70726f766564223a66616c73652c2272616e6b223a327d2c7b2274797065223a227469636b735f636c6561726564222c22636861726163746572223a226368617261637465722d3131227d5d7d', 163),
	('4bfe3aa0665e9ae5', 86, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a38362c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2273656c6c5f6974656d222c22636861726163746572223a226368617261637465722d3135222c226974656d223a226974656d2d3333227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226974656d5f6c6f7374222c22636861726163746572223a226368617261637465722d3135222c226974656d223a226974656d2d3333222c226e616d65223a2254726179206f6620626c616e6b20636f696e73222c22686f77223a22736f6c64222c22776f727468223a33352c227072696365223a33357d5d7d', 164),
	('4bfe3aa0665e9ae5', 87, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a38372c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2273656c6c5f6974656d222c22636861726163746572223a226368617261637465722d3135222c226974656d223a226974656d2d3330227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226974656d5f6c6f7374222c22636861726163746572223a226368617261637465722d3135222c226974656d223a226974656d2d3330222c226e616d65223a224d696e746d61737465722773207365616c222c22686f77223a22736f6c64222c22776f727468223a36302c227072696365223a36307d5d7d', 165),
	('4bfe3aa0665e9ae5', 88, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a38382c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22616476616e6365222c22636861726163746572223a226368617261637465722d3135222c22736b696c6c73223a5b2241726368657279225d7d2c2264696365223a7b22616476616e63656d656e74223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c325d7d7d2c226576656e7473223a5b7b2274797065223a22616476616e63656d656e745f726f6c6c6564222c22636861726163746572223a226368617261637465722d3135222c22736b696c6c223a2241726368657279222c22746f74616c223a382c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c325d7d2c22696d70726f766564223a66616c73652c2272616e6b223a337d2c7b2274797065223a227469636b735f636c6561726564222c22636861726163746572223a226368617261637465722d3135227d5d7d', 166),
	('4bfe3aa0665e9ae5', 89, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a38392c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2273656c6c5f6974656d222c22636861726163746572223a226368617261637465722d3139222c226974656d223a226974656d2d3833227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226974656d5f6c6f7374222c22636861726163746572223a226368617261637465722d3139222c226974656d223a226974656d2d3833222c226e616d65223a224669727374206b696e67277320636f696e222c22686f77223a22736f6c64222c22776f727468223a3132302c227072696365223a3132307d5d7d', 167),
	('93b9c172ec6018e2', 126, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3132362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2263616368655f6c6f6f74222c22636861726163746572223a226368617261637465722d34222c22706c616365223a22496e2074686520686f6c6c6f77206f616b227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f6f745f636163686564222c22636861726163746572223a226368617261637465722d34222c22706c616365223a22496e2074686520686f6c6c6f77206f616b222c226c6f6f74223a312c22666f72636564223a66616c73657d5d7d', 237),
	('4bfe3aa0665e9ae5', 90, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a39302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22736c656570227d2c2264696365223a7b22736c6565705f7374616d696e613a6368617261637465722d3131223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c325d7d2c22736c6565705f6c75636b3a6368617261637465722d3131223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c315d7d2c22736c6565705f7374616d696e613a6368617261637465722d3135223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c325d7d2c22736c6565705f6c75636b3a6368617261637465722d3135223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c365d7d2c22736c6565705f7374616d696e613a6368617261637465722d3139223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b362c315d7d2c22736c6565705f6c75636b3a6368617261637465722d3139223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c355d7d7d2c226576656e7473223a5b7b2274797065223a22736c657074222c22636861726163746572223a226368617261637465722d3131222c2265786861757374696f6e223a307d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3131222c226279223a352c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c325d7d7d2c7b2274797065223a226c75636b5f6368616e676564222c22636861726163746572223a226368617261637465722d3131222c226279223a332c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c315d7d7d2c7b2274797065223a22736c657074222c22636861726163746572223a226368617261637465722d3135222c2265786861757374696f6e223a307d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3135222c226279223a302c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c325d7d7d2c7b2274797065223a226c75636b5f6368616e676564222c22636861726163746572223a226368617261637465722d3135222c226279223a312c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c365d7d7d2c7b2274797065223a22736c657074222c22636861726163746572223a226368617261637465722d3139222c2265786861757374696f6e223a317d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c226279223a372c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b362c315d7d7d2c7b2274797065223a226c75636b5f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c226279223a312c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c355d7d7d5d7d', 168),
	('3377c9ad3ae2eadf', 10, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a31302c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d227d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a226e6f74655f6172726976616c222c2263616d706169676e223a2230373433633661333966326534356137222c226669727374223a347d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22656e74726965735f61727269766564222c2263616d706169676e223a2230373433633661333966326534356137222c226172726976616c223a7b226669727374223a342c226f6e223a22323032352d30332d3033227d7d5d7d', 169),
	('3377c9ad3ae2eadf', 11, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a31312c227265636f726465645f6174223a22323032352d30332d30345431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d227d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a226e6f74655f6172726976616c222c2263616d706169676e223a2230373433633661333966326534356137222c226669727374223a367d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22656e74726965735f61727269766564222c2263616d706169676e223a2230373433633661333966326534356137222c226172726976616c223a7b226669727374223a362c226f6e223a22323032352d30332d3034227d7d5d7d', 170),
	('3377c9ad3ae2eadf', 12, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a31322c227265636f726465645f6174223a22323032352d30332d30355431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d227d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a227265667573655f686973746f7279222c2263616d706169676e223a2230373433633661333966326534356137222c226669727374223a362c22636865636b706f696e74223a2264656c7665626f6f6b2f303734336336613339663265343561375c6e375c6e6b4f7074444e7075477171796678486f722f4b78617345546a463671416f536149544e37696d476f6344513d5c6e5c6ee280942064656c7665626f6f6b2f30373433633661333966326534356137204a4e3363446777637272437766543752475072613168665148654f615176314e624f4354396f356377314c2b4d2b39546a326775614f50354d6448517377484e7233586e4379575647345262704b766d68496a746b4a732f4c41343d5c6e222c22736f756e64223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22686973746f72795f72656675736564222c2263616d706169676e223a2230373433633661333966326534356137222c22666f726b223a7b22736571223a31322c226669727374223a362c22736f756e64223a747275657d7d5d7d', 171),
	('3377c9ad3ae2eadf', 13, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a31332c227265636f726465645f6174223a22323032352d30332d30355431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a226f7267616e69736572222c226d656d626572223a317d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a226163636570745f686973746f7279222c2263616d706169676e223a2230373433633661333966326534356137222c227265667573616c223a31322c22726561736f6e223a22746578743a63653331393961306364613031333764666539656465613331643237623433303361616465373864343165366639376631303135363435306135336630336535227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22686973746f72795f6163636570746564222c2263616d706169676e223a2230373433633661333966326534356137222c22666f726b223a7b22736571223a31332c226669727374223a362c22736f756e64223a747275657d2c226f6e223a22323032352d30332d3035222c22726561736f6e223a22746578743a63653331393961306364613031333764666539656465613331643237623433303361616465373864343165366639376631303135363435306135336630336535227d5d7d', 172),
	('0743c6a39f2e45a7', 1, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2230373433633661333966326534356137222c22736571223a312c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22686f7374227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f63616d706169676e222c226e616d65223a225468652043656c6c6172222c2267616d65223a2273706565642d64756e67656f6e222c226f7074696f6e73223a7b7d2c226b6579223a2264656c7665626f6f6b2f303734336336613339663265343561372b32346464646330652b4165426c3137494d70394158445a316734682f4e35426b73366135556769644f4d394e6b59686a7431612b79227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2263616d706169676e5f63726561746564222c226e616d65223a225468652043656c6c6172222c2267616d65223a2273706565642d64756e67656f6e222c226f7074696f6e73223a7b2264696365223a22616e79222c22726577617264735f6f6e5f6661696c757265223a66616c73652c22626f756768745f74726561737572655f7065726d616e656e74223a66616c73652c22726576696c65645f61745f7a65726f223a747275652c22707670223a747275657d2c226b6579223a2264656c7665626f6f6b2f303734336336613339663265343561372b32346464646330652b4165426c3137494d70394158445a316734682f4e35426b73366135556769644f4d394e6b59686a7431612b79227d2c7b2274797065223a22736561745f74616b656e222c226d656d626572223a312c22726f6c65223a22676d227d2c7b2274797065223a226465766963655f6164646564222c22646576696365223a312c226d656d626572223a317d5d7d', 173),
	('0743c6a39f2e45a7', 2, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2230373433633661333966326534356137222c22736571223a322c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f636861726163746572222c226e616d65223a225772656e222c22706c61796572223a22706c617965723a63376565303239663466306666306236313364663530353032633263373665363731306631303766623132666162356531663730303862323535306434353966222c226b696e64223a224477617266222c227072696d617279223a224d696e6572222c227365636f6e64617279223a22436f6f6b227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368617261637465725f63726561746564222c226964223a226368617261637465722d32222c226e616d65223a225772656e222c22706c61796572223a22706c617965723a63376565303239663466306666306236313364663530353032633263373665363731306631303766623132666162356531663730303862323535306434353966222c226b696e64223a224477617266222c227072696d617279223a224d696e6572222c227365636f6e64617279223a22436f6f6b222c227374617473223a7b226b696e64223a322c227072696d617279223a342c227365636f6e64617279223a332c2267656172223a327d2c226c6576656c223a332c2272656e6f776e223a31302c227265726f6c6c73223a337d5d7d', 174),
	('0743c6a39f2e45a7', 3, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2230373433633661333966326534356137222c22736571223a332c227265636f726465645f6174223a22323032352d30332d30315431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226a6f696e5f6c6561677565222c226c6561677565223a2233333737633961643361653265616466222c226e616d65223a2254686520486172626f7572204c6561677565222c2274696d655f7a6f6e65223a224575726f70652f4265726c696e222c227769746e657373223a2264656c7665626f6f6b2f333337376339616433616532656164662f7769746e6573732b65386361643139352b42486c706a4f2f4472677a627461456b47714869716e396877737a4250485033766f42474f6230384242446c227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c65616775655f6a6f696e6564222c226c6561677565223a2233333737633961643361653265616466222c226e616d65223a2254686520486172626f7572204c6561677565222c2274696d655f7a6f6e65223a224575726f70652f4265726c696e222c227769746e657373223a2264656c7665626f6f6b2f333337376339616433616532656164662f7769746e6573732b65386361643139352b42486c706a4f2f4472677a627461456b47714869716e396877737a4250485033766f42474f6230384242446c227d5d7d', 175),
	('0743c6a39f2e45a7', 4, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2230373433633661333966326534356137222c22736571223a342c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2273746172745f73657373696f6e222c22706c617965645f6f6e223a22323032352d30332d3033222c22616273656e74223a5b5d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273657373696f6e5f73746172746564222c226e756d626572223a312c22706c617965645f6f6e223a22323032352d30332d3033227d5d7d', 176),
	('0743c6a39f2e45a7', 5, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2230373433633661333966326534356137222c22736571223a352c227265636f726465645f6174223a22323032352d30332d30335431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2261646a757374222c22636861726163746572223a226368617261637465722d32222c226669656c64223a2272656e6f776e222c226279223a342c22726561736f6e223a22746578743a61373032313565303537653332666135343530336130666434633163316465633435653765656331663065383133636538366536623539336461616431393365227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226e756d6265725f61646a7573746564222c22636861726163746572223a226368617261637465722d32222c226669656c64223a2272656e6f776e222c226279223a342c226d61726b223a2272756c696e67227d5d7d', 177),
	('0743c6a39f2e45a7', 6, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2230373433633661333966326534356137222c22736571223a362c227265636f726465645f6174223a22323032352d30332d30355431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2273746172745f73657373696f6e222c22706c617965645f6f6e223a22323032352d30332d3035222c22616273656e74223a5b5d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273657373696f6e5f73746172746564222c226e756d626572223a322c22706c617965645f6f6e223a22323032352d30332d3035227d5d7d', 178),
	('0743c6a39f2e45a7', 7, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2230373433633661333966326534356137222c22736571223a372c227265636f726465645f6174223a22323032352d30332d30355431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2261646a757374222c22636861726163746572223a226368617261637465722d32222c226669656c64223a2272656e6f776e222c226279223a322c22726561736f6e223a22746578743a38633637313038666131353838383231323537666236393234306532386131356362646233353764386439346233366333646565613066656537313535636437227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226e756d6265725f61646a7573746564222c22636861726163746572223a226368617261637465722d32222c226669656c64223a2272656e6f776e222c226279223a322c226d61726b223a2272756c696e67227d5d7d', 179),
	('3377c9ad3ae2eadf', 14, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a31342c227265636f726465645f6174223a22323032352d30332d31305431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a226f7267616e69736572222c226d656d626572223a317d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a227265636f72645f7374616e64696e6773222c22736561736f6e223a22736561736f6e2d33222c2266696e616c73223a5b7b2263616d706169676e223a2239336239633137326563363031386532222c22636865636b706f696e74223a2264656c7665626f6f6b2f393362396331373265633630313865325c6e36395c6e305a77346e626271684a4d4f423448622b524a377431466d7979535159586361527571496c474c79694d4d3d5c6e5c6ee280942064656c7665626f6f6b2f393362396331373265633630313865322046664a727a4c307264334e4f6d346c34387662716f67727447776165374671755a5662304f796a6f436a33653935707a6176665665774b36514c3351557664443079424256724c6e63335157454b74614152797149564d663877673d5c6e222c22726573756c7473223a5b7b22636861726163746572223a226368617261637465722d34222c226e616d65223a22417368222c2273656174223a22736561745f333530383431346638663964222c2273636f7265223a33312c22726177223a33312c2264656164223a66616c73657d2c7b22636861726163746572223a226368617261637465722d36222c226e616d65223a224272616d222c2273656174223a22736561745f373962626437373864373534222c2273636f7265223a33322c22726177223a33322c2264656164223a66616c73657d2c7b22636861726163746572223a226368617261637465722d38222c226e616d65223a22436f7261222c2273656174223a22736561745f623730326430383265393437222c2273636f7265223a33322c22726177223a33322c2264656164223a66616c73657d2c7b22636861726163746572223a226368617261637465722d3130222c226e616d65223a22446f76222c2273656174223a22736561745f393338343333306161633166222c2273636f7265223a33332c22726177223a33332c2264656164223a66616c73657d5d7d2c7b2263616d706169676e223a2230373433633661333966326534356137222c22636865636b706f696e74223a2264656c7665626f6f6b2f303734336336613339663265343561375c6e375c6e6b4f7074444e7075477171796678486f722f4b78617345546a463671416f536149544e37696d476f6344513d5c6e5c6ee280942064656c7665626f6f6b2f333337376339616433616532656164662f7769746e65737320364d72526c5141414141426e7a7a6177474e4468314f75385a364151533658637854375a775451696c3447516563696d6b4332764a5076323859563567735a685759596854574d446d573165367559556c546f71545749364f483044542b726147444d4b42513d3d5c6e222c22726573756c7473223a5b7b22636861726163746572223a226368617261637465722d32222c226e616d65223a225772656e222c2273656174223a22736561745f633765653032396634663066222c2273636f7265223a362c22726177223a362c2264656164223a66616c73657d5d7d5d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a227374616e64696e67735f7265636f72646564222c22736561736f6e223a22736561736f6e2d33222c22736571223a31342c2266696e616c73223a5b7b2263616d706169676e223a2239336239633137326563363031386532222c22636865636b706f696e74223a2264656c7665626f6f6b2f393362396331373265633630313865325c6e36395c6e305a77346e626271684a4d4f423448622b524a377431466d7979535159586361527571496c474c79694d4d3d5c6e5c6ee280942064656c7665626f6f6b2f393362396331373265633630313865322046664a727a4c307264334e4f6d346c34387662716f67727447776165374671755a5662304f796a6f436a33653935707a6176665665774b36514c3351557664443079424256724c6e63335157454b74614152797149564d663877673d5c6e222c22726573756c7473223a5b7b22636861726163746572223a226368617261637465722d34222c226e616d65223a22417368222c2273656174223a22736561745f333530383431346638663964222c2273636f7265223a33312c22726177223a33312c2264656164223a66616c73657d2c7b22636861726163746572223a226368617261637465722d36222c226e616d65223a224272616d222c2273656174223a22736561745f373962626437373864373534222c2273636f7265223a33322c22726177223a33322c2264656164223a66616c73657d2c7b22636861726163746572223a226368617261637465722d38222c226e616d65223a22436f7261222c2273656174223a22736561745f623730326430383265393437222c2273636f7265223a33322c22726177223a33322c2264656164223a66616c73657d2c7b22636861726163746572223a226368617261637465722d3130222c226e616d65223a22446f76222c2273656174223a22736561745f393338343333306161633166222c2273636f7265223a33332c22726177223a33332c2264656164223a66616c73657d5d7d2c7b2263616d706169676e223a2230373433633661333966326534356137222c22636865636b706f696e74223a2264656c7665626f6f6b2f303734336336613339663265343561375c6e375c6e6b4f7074444e7075477171796678486f722f4b78617345546a463671416f536149544e37696d476f6344513d5c6e5c6ee280942064656c7665626f6f6b2f333337376339616433616532656164662f7769746e65737320364d72526c5141414141426e7a7a6177474e4468314f75385a364151533658637854375a775451696c3447516563696d6b4332764a5076323859563567735a685759596854574d446d573165367559556c546f71545749364f483044542b726147444d4b42513d3d5c6e222c22726573756c7473223a5b7b22636861726163746572223a226368617261637465722d32222c226e616d65223a225772656e222c2273656174223a22736561745f633765653032396634663066222c2273636f7265223a362c22726177223a362c2264656164223a66616c73657d5d7d5d7d5d7d', 180),
	('93b9c172ec6018e2', 70, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a37302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2273746172745f73657373696f6e222c227469746c65223a22746578743a31386565643436616465353561353265373930636466333732303231643264626464336161343066336565343936646562643261663862393330393631613030222c22706c617965645f6f6e223a22323032352d30332d3132222c22616273656e74223a5b5d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273657373696f6e5f73746172746564222c226e756d626572223a322c227469746c65223a22746578743a31386565643436616465353561353265373930636466333732303231643264626464336161343066336565343936646562643261663862393330393631613030222c22706c617965645f6f6e223a22323032352d30332d3132227d5d7d', 181),
	('93b9c172ec6018e2', 71, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a37312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22656e7465725f64756e67656f6e222c2264756e67656f6e223a22426172726f77206f6620746865204d6f7468204b696e67222c22726577617264223a32302c22676f616c223a227365616c65643a65356331373935616431653965353731353564393862376636323330333432663133363138356334313836626638313662663864626363616636343238356265222c22736563726574223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2264756e67656f6e5f6465636c61726564222c226964223a2264756e67656f6e2d3731222c226e616d65223a22426172726f77206f6620746865204d6f7468204b696e67222c22726577617264223a32302c22676f616c223a227365616c65643a65356331373935616431653965353731353564393862376636323330333432663133363138356334313836626638313662663864626363616636343238356265227d2c7b2274797065223a2264756e67656f6e5f656e7465726564222c2264756e67656f6e223a2264756e67656f6e2d3731222c226e616d65223a22426172726f77206f6620746865204d6f7468204b696e67222c2263686172616374657273223a5b226368617261637465722d34222c226368617261637465722d36222c226368617261637465722d38222c226368617261637465722d3130225d7d2c7b2274797065223a227265726f6c6c735f726566696c6c6564222c22636861726163746572223a226368617261637465722d34222c227265726f6c6c73223a337d2c7b2274797065223a227265726f6c6c735f726566696c6c6564222c22636861726163746572223a226368617261637465722d36222c227265726f6c6c73223a337d2c7b2274797065223a227265726f6c6c735f726566696c6c6564222c22636861726163746572223a226368617261637465722d38222c227265726f6c6c73223a337d2c7b2274797065223a227265726f6c6c735f726566696c6c6564222c22636861726163746572223a226368617261637465722d3130222c227265726f6c6c73223a337d2c7b2274797065223a2274726561737572655f6c6f7374222c22636861726163746572223a226368617261637465722d34222c227472656173757265223a2274726561737572652d3433222c226e616d65223a22426f6e65206f6620737061726b73222c22686f77223a226c6170736564227d5d7d', 182),
	('93b9c172ec6018e2', 72, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a37322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f6368616c6c656e6765222c227469746c65223a22746578743a65653734656535663435636663666164396436316264326630346130643765383434636364363130326434643862633235386162393835373166626439363364222c22676d223a7b2264696365223a32342c227369646573223a362c226661636573223a5b342c312c332c332c362c362c322c322c362c352c342c362c312c312c312c322c362c322c312c342c312c312c342c355d7d7d2c2264696365223a7b22676d223a7b22736f75726365223a227265706f72746564222c2264696365223a32342c227369646573223a362c226661636573223a5b342c312c332c332c362c362c322c322c362c352c342c362c312c312c312c322c362c322c312c342c312c312c342c355d7d7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f6f70656e6564222c227469746c65223a22746578743a65653734656535663435636663666164396436316264326630346130643765383434636364363130326434643862633235386162393835373166626439363364222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a32342c227369646573223a362c226661636573223a5b342c312c332c332c362c362c322c322c362c352c342c362c312c312c312c322c362c322c312c342c312c312c342c355d7d2c2268697473223a31337d5d7d', 183),
	('93b9c172ec6018e2', 73, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a37332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a382c227369646573223a362c22636861726163746572223a226368617261637465722d34227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b332c322c322c312c342c362c362c355d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d34222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b332c322c322c312c342c362c362c355d7d2c2268697473223a357d5d7d', 184),
	('93b9c172ec6018e2', 74, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a37342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a392c227369646573223a362c2268697473223a342c22636861726163746572223a226368617261637465722d36227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a392c227369646573223a362c2268697473223a347d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d36222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a392c227369646573223a362c2268697473223a347d2c2268697473223a347d5d7d', 185),
	('93b9c172ec6018e2', 75, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a37352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31302c227369646573223a362c22636861726163746572223a226368617261637465722d38227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b352c342c352c342c322c342c342c352c362c325d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d38222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b352c342c352c342c322c342c342c352c362c325d7d2c2268697473223a377d5d7d', 186),
	('93b9c172ec6018e2', 76, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a37362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31312c227369646573223a362c2268697473223a362c22636861726163746572223a226368617261637465722d3130227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c2268697473223a367d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d3130222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c2268697473223a367d2c2268697473223a367d5d7d', 187),
	('93b9c172ec6018e2', 77, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a37372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a332c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a332c2273756363657373223a66616c73657d5d7d', 188),
	('93b9c172ec6018e2', 78, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a37382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a312c2273756363657373223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a312c2273756363657373223a747275657d5d7d', 189),
	('93b9c172ec6018e2', 79, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a37392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a342c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a342c2273756363657373223a66616c73657d5d7d', 190),
	('93b9c172ec6018e2', 80, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a38302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a332c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a332c2273756363657373223a66616c73657d5d7d', 191),
	('93b9c172ec6018e2', 81, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a38312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f6368616c6c656e6765222c22636f6e73657175656e636573223a5b7b22636861726163746572223a226368617261637465722d3130222c2273746174223a227365636f6e64617279227d2c7b2274657874223a22746578743a66316561303962363934303935333739313965386665633965613163306339333437356336636635663137653239633465643533373236353134386162363633227d5d2c2272657761726473223a7b226368617261637465722d34223a7b22657870223a312c226c6f6f74223a302c2273746f72696573223a312c22747265617375726573223a5b5d7d2c226368617261637465722d36223a7b22657870223a312c226c6f6f74223a312c2273746f72696573223a302c22747265617375726573223a5b5d7d2c226368617261637465722d38223a7b22657870223a312c226c6f6f74223a322c2273746f72696573223a302c22747265617375726573223a5b5d7d2c226368617261637465722d3130223a7b22657870223a312c226c6f6f74223a322c2273746f72696573223a302c22747265617375726573223a5b5d7d7d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f7265736f6c766564222c227469746c65223a22746578743a65653734656535663435636663666164396436316264326630346130643765383434636364363130326434643862633235386162393835373166626439363364222c22676d5f68697473223a31332c2263616e63656c223a7b226368617261637465722d34223a332c226368617261637465722d36223a312c226368617261637465722d38223a342c226368617261637465722d3130223a337d2c2273756363657373223a747275652c22737563636573735f6279223a226368617261637465722d36227d2c7b2274797065223a22737461745f6469655f6c6f7374222c22636861726163746572223a226368617261637465722d3130222c2273746174223a227365636f6e64617279227d2c7b2274797065223a22636f6e73657175656e63655f6e61727261746564222c2274657874223a22746578743a66316561303962363934303935333739313965386665633965613163306339333437356336636635663137653239633465643533373236353134386162363633227d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d34222c22657870223a312c226c6f6f74223a302c2273746f72696573223a317d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d36222c22657870223a312c226c6f6f74223a312c2273746f72696573223a307d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d38222c22657870223a312c226c6f6f74223a322c2273746f72696573223a307d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d3130222c22657870223a312c226c6f6f74223a322c2273746f72696573223a307d5d7d', 192),
	('93b9c172ec6018e2', 82, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a38322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f6368616c6c656e6765222c227469746c65223a22746578743a32366236383034383639346534623535613737313534356236633864653461396262646165353132356363623064613539623561643662636536386435393766222c22676d223a7b2264696365223a32302c227369646573223a362c2268697473223a31307d7d2c2264696365223a7b22676d223a7b22736f75726365223a227265706f72746564222c2264696365223a32302c227369646573223a362c2268697473223a31307d7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f6f70656e6564222c227469746c65223a22746578743a32366236383034383639346534623535613737313534356236633864653461396262646165353132356363623064613539623561643662636536386435393766222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a32302c227369646573223a362c2268697473223a31307d2c2268697473223a31307d5d7d', 193),
	('93b9c172ec6018e2', 83, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a38332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a372c227369646573223a362c22636861726163746572223a226368617261637465722d34227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a372c227369646573223a362c226661636573223a5b332c362c352c312c362c312c325d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d34222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a372c227369646573223a362c226661636573223a5b332c362c352c312c362c312c325d7d2c2268697473223a337d5d7d', 194),
	('93b9c172ec6018e2', 84, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a38342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a382c227369646573223a362c22636861726163746572223a226368617261637465722d36227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b342c362c342c332c352c342c312c335d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d36222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b342c362c342c332c352c342c312c335d7d2c2268697473223a347d5d7d', 195),
	('93b9c172ec6018e2', 85, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a38352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31312c227369646573223a362c226661636573223a5b362c312c362c322c332c352c352c332c332c312c345d2c22636861726163746572223a226368617261637465722d38227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c226661636573223a5b362c312c362c322c332c352c352c332c332c312c345d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d38222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c226661636573223a5b362c312c362c322c332c352c352c332c332c312c345d7d2c2268697473223a347d5d7d', 196),
	('93b9c172ec6018e2', 86, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a38362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a392c227369646573223a362c226661636573223a5b342c342c342c312c322c362c322c322c335d2c22636861726163746572223a226368617261637465722d3130227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a392c227369646573223a362c226661636573223a5b342c342c342c312c322c362c322c322c335d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d3130222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a392c227369646573223a362c226661636573223a5b342c342c342c312c322c362c322c322c335d7d2c2268697473223a377d5d7d', 197),
	('93b9c172ec6018e2', 87, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a38372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a312c2273756363657373223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a312c2273756363657373223a747275657d5d7d', 198);
INSERT INTO public.entries VALUES
	('93b9c172ec6018e2', 88, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a38382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a322c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a322c2273756363657373223a66616c73657d5d7d', 199),
	('93b9c172ec6018e2', 89, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a38392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a322c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a322c2273756363657373223a66616c73657d5d7d', 200),
	('93b9c172ec6018e2', 90, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a39302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a352c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a352c2273756363657373223a66616c73657d5d7d', 201),
	('93b9c172ec6018e2', 91, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a39312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f6368616c6c656e6765222c22636f6e73657175656e636573223a5b5d2c2272657761726473223a7b226368617261637465722d34223a7b22657870223a302c226c6f6f74223a302c2273746f72696573223a312c22747265617375726573223a5b5d7d2c226368617261637465722d36223a7b22657870223a302c226c6f6f74223a322c2273746f72696573223a302c22747265617375726573223a5b5d7d2c226368617261637465722d38223a7b22657870223a312c226c6f6f74223a302c2273746f72696573223a312c22747265617375726573223a5b5d7d2c226368617261637465722d3130223a7b22657870223a312c226c6f6f74223a312c2273746f72696573223a302c22747265617375726573223a5b5d7d7d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f7265736f6c766564222c227469746c65223a22746578743a32366236383034383639346534623535613737313534356236633864653461396262646165353132356363623064613539623561643662636536386435393766222c22676d5f68697473223a31302c2263616e63656c223a7b226368617261637465722d34223a312c226368617261637465722d36223a322c226368617261637465722d38223a322c226368617261637465722d3130223a357d2c2273756363657373223a747275652c22737563636573735f6279223a226368617261637465722d34227d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d34222c22657870223a302c226c6f6f74223a302c2273746f72696573223a317d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d36222c22657870223a302c226c6f6f74223a322c2273746f72696573223a307d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d38222c22657870223a312c226c6f6f74223a302c2273746f72696573223a317d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d3130222c22657870223a312c226c6f6f74223a312c2273746f72696573223a307d5d7d', 202),
	('93b9c172ec6018e2', 92, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a39322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f6368616c6c656e6765222c227469746c65223a22746578743a30616364316338303561653232393437633364653639663061306135346637663237613831663536646662653737653164333234666236663434356633396136222c22676d223a7b2264696365223a32302c227369646573223a362c226661636573223a5b342c312c352c342c342c342c312c312c342c322c312c312c352c352c322c362c332c312c362c355d7d7d2c2264696365223a7b22676d223a7b22736f75726365223a227265706f72746564222c2264696365223a32302c227369646573223a362c226661636573223a5b342c312c352c342c342c342c312c312c342c322c312c312c352c352c322c362c332c312c362c355d7d7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f6f70656e6564222c227469746c65223a22746578743a30616364316338303561653232393437633364653639663061306135346637663237613831663536646662653737653164333234666236663434356633396136222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a32302c227369646573223a362c226661636573223a5b342c312c352c342c342c342c312c312c342c322c312c312c352c352c322c362c332c312c362c355d7d2c2268697473223a397d5d7d', 203),
	('93b9c172ec6018e2', 93, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a39332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31302c227369646573223a362c22636861726163746572223a226368617261637465722d34227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b322c362c362c352c322c352c352c332c332c315d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d34222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b322c362c362c352c322c352c352c332c332c315d7d2c2268697473223a347d5d7d', 204),
	('93b9c172ec6018e2', 94, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a39342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a372c227369646573223a362c22636861726163746572223a226368617261637465722d36227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a372c227369646573223a362c226661636573223a5b332c322c322c342c362c362c335d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d36222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a372c227369646573223a362c226661636573223a5b332c322c322c342c362c362c335d7d2c2268697473223a357d5d7d', 205),
	('93b9c172ec6018e2', 95, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a39352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31312c227369646573223a362c226661636573223a5b342c342c332c322c342c332c362c312c312c312c345d2c22636861726163746572223a226368617261637465722d38227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c226661636573223a5b342c342c332c322c342c332c362c312c312c312c345d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d38222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c226661636573223a5b342c342c332c322c342c332c362c312c312c312c345d7d2c2268697473223a367d5d7d', 206),
	('93b9c172ec6018e2', 96, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a39362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31312c227369646573223a362c2268697473223a352c22636861726163746572223a226368617261637465722d3130227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c2268697473223a357d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d3130222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c2268697473223a357d2c2268697473223a357d5d7d', 207),
	('93b9c172ec6018e2', 97, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a39372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a312c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a312c2273756363657373223a66616c73657d5d7d', 208),
	('93b9c172ec6018e2', 98, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a39382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a322c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a322c2273756363657373223a66616c73657d5d7d', 209),
	('93b9c172ec6018e2', 99, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a39392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a332c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a332c2273756363657373223a66616c73657d5d7d', 210),
	('93b9c172ec6018e2', 100, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3130302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a312c2273756363657373223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a312c2273756363657373223a747275657d5d7d', 211),
	('93b9c172ec6018e2', 101, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3130312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f6368616c6c656e6765222c22636f6e73657175656e636573223a5b7b2274657874223a22746578743a64353466313938373835643765383231353833373263633536623662646433326261663764336430343030383661616632376531383833383763616430353838227d2c7b2274657874223a22746578743a65633232396662616430346436623733323130653037616664616230616235663038656330616362386238653339653436393737366466623663633238303531227d5d2c2272657761726473223a7b226368617261637465722d34223a7b22657870223a302c226c6f6f74223a322c2273746f72696573223a312c22747265617375726573223a5b5d7d2c226368617261637465722d36223a7b22657870223a312c226c6f6f74223a322c2273746f72696573223a302c22747265617375726573223a5b5d7d2c226368617261637465722d38223a7b22657870223a302c226c6f6f74223a312c2273746f72696573223a322c22747265617375726573223a5b5d7d2c226368617261637465722d3130223a7b22657870223a302c226c6f6f74223a332c2273746f72696573223a302c22747265617375726573223a5b5d7d7d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f7265736f6c766564222c227469746c65223a22746578743a30616364316338303561653232393437633364653639663061306135346637663237613831663536646662653737653164333234666236663434356633396136222c22676d5f68697473223a392c2263616e63656c223a7b226368617261637465722d34223a312c226368617261637465722d36223a322c226368617261637465722d38223a332c226368617261637465722d3130223a317d2c2273756363657373223a747275652c22737563636573735f6279223a226368617261637465722d3130227d2c7b2274797065223a22636f6e73657175656e63655f6e61727261746564222c2274657874223a22746578743a64353466313938373835643765383231353833373263633536623662646433326261663764336430343030383661616632376531383833383763616430353838227d2c7b2274797065223a22636f6e73657175656e63655f6e61727261746564222c2274657874223a22746578743a65633232396662616430346436623733323130653037616664616230616235663038656330616362386238653339653436393737366466623663633238303531227d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d34222c22657870223a302c226c6f6f74223a322c2273746f72696573223a317d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d36222c22657870223a312c226c6f6f74223a322c2273746f72696573223a307d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d38222c22657870223a302c226c6f6f74223a312c2273746f72696573223a327d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d3130222c22657870223a302c226c6f6f74223a332c2273746f72696573223a307d5d7d', 212),
	('93b9c172ec6018e2', 102, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3130322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f6368616c6c656e6765222c227469746c65223a22746578743a31303939326338373238383036386632353535383632353530303262336231623234643130316461363331633330666266393932396132386135656232636632222c22676d223a7b2264696365223a31322c227369646573223a367d7d2c2264696365223a7b22676d223a7b22736f75726365223a22736572766572222c2264696365223a31322c227369646573223a362c226661636573223a5b342c312c332c312c322c362c332c342c332c342c332c315d7d7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f6f70656e6564222c227469746c65223a22746578743a31303939326338373238383036386632353535383632353530303262336231623234643130316461363331633330666266393932396132386135656232636632222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a31322c227369646573223a362c226661636573223a5b342c312c332c312c322c362c332c342c332c342c332c315d7d2c2268697473223a357d5d7d', 213),
	('93b9c172ec6018e2', 127, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3132372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226275795f72656e6f776e222c22636861726163746572223a226368617261637465722d36222c2272656e6f776e223a35307d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2272656e6f776e5f626f75676874222c22636861726163746572223a226368617261637465722d36222c227072696365223a31302c22726576696c6564223a66616c73652c2272656e6f776e223a35307d5d7d', 238),
	('93b9c172ec6018e2', 103, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3130332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31312c227369646573223a362c226661636573223a5b332c332c362c312c352c322c322c322c342c312c345d2c22636861726163746572223a226368617261637465722d34227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c226661636573223a5b332c332c362c312c352c322c322c322c342c312c345d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d34222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c226661636573223a5b332c332c362c312c352c322c322c322c342c312c345d7d2c2268697473223a367d5d7d', 214),
	('93b9c172ec6018e2', 104, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3130342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a392c227369646573223a362c226661636573223a5b322c312c322c332c332c342c332c332c355d2c22636861726163746572223a226368617261637465722d36227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a392c227369646573223a362c226661636573223a5b322c312c322c332c332c342c332c332c355d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d36222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a392c227369646573223a362c226661636573223a5b322c312c322c332c332c342c332c332c355d7d2c2268697473223a337d5d7d', 215),
	('93b9c172ec6018e2', 105, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3130352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265726f6c6c222c226f66666572223a747275652c22636861726163746572223a226368617261637465722d36222c22626f6e645f66726f6d223a226368617261637465722d34222c226465736372697074696f6e223a22746578743a62313362363836616638356535656133363466363961346231396237376563626337306235306434303063353039623236316632333035613232653231376361227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22626f6e645f646573637269626564222c22636861726163746572223a226368617261637465722d34222c226f74686572223a226368617261637465722d36222c226465736372697074696f6e223a22746578743a62313362363836616638356535656133363466363961346231396237376563626337306235306434303063353039623236316632333035613232653231376361227d2c7b2274797065223a226f666665725f6d616465222c226964223a226f666665722d313035222c226e616d65223a227265726f6c6c206368617261637465722d34206368617261637465722d36222c226f66666572223a7b226964223a226f666665722d313035222c226b696e64223a227265726f6c6c222c22636861726163746572223a226368617261637465722d34222c22746f223a226368617261637465722d36222c226c6f6f74223a302c22666f725f6c6f6f74223a307d7d5d7d', 216),
	('93b9c172ec6018e2', 106, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3130362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226163636570745f6f66666572222c22636861726163746572223a226368617261637465722d36222c226f66666572223a226f666665722d313035227d2c2264696365223a7b227265726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a392c227369646573223a362c226661636573223a5b322c352c332c332c342c352c352c332c325d7d7d2c226576656e7473223a5b7b2274797065223a226f666665725f636c6f736564222c226f66666572223a7b226964223a226f666665722d313035222c226b696e64223a227265726f6c6c222c22636861726163746572223a226368617261637465722d34222c22746f223a226368617261637465722d36222c226c6f6f74223a302c22666f725f6c6f6f74223a307d2c22686f77223a226163636570746564227d2c7b2274797065223a22626f6e645f7265726f6c6c5f676976656e222c22636861726163746572223a226368617261637465722d34222c226f74686572223a226368617261637465722d36227d2c7b2274797065223a22706f6f6c5f7265726f6c6c6564222c22636861726163746572223a226368617261637465722d36222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a392c227369646573223a362c226661636573223a5b322c352c332c332c342c352c352c332c325d7d2c2268697473223a332c22646973636172646564223a332c22626f6e645f66726f6d223a226368617261637465722d34227d5d7d', 217),
	('93b9c172ec6018e2', 107, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3130372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31302c227369646573223a362c22636861726163746572223a226368617261637465722d38227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b332c332c362c352c342c332c362c342c342c335d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d38222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a31302c227369646573223a362c226661636573223a5b332c332c362c352c342c332c362c342c342c335d7d2c2268697473223a357d5d7d', 218),
	('93b9c172ec6018e2', 108, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3130382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31312c227369646573223a362c226661636573223a5b322c342c332c352c342c362c322c352c342c332c365d2c22636861726163746572223a226368617261637465722d3130227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c226661636573223a5b322c342c332c352c342c362c322c352c342c332c365d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d3130222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c226661636573223a5b322c342c332c352c342c362c322c352c342c332c365d7d2c2268697473223a377d5d7d', 219),
	('93b9c172ec6018e2', 109, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3130392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a322c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d34222c2263616e63656c223a322c2273756363657373223a66616c73657d5d7d', 220),
	('93b9c172ec6018e2', 110, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3131302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a312c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a312c2273756363657373223a66616c73657d5d7d', 221),
	('93b9c172ec6018e2', 111, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3131312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a322c2273756363657373223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d3130222c2263616e63656c223a322c2273756363657373223a747275657d5d7d', 222),
	('93b9c172ec6018e2', 112, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3131322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f6368616c6c656e6765222c22636f6e73657175656e636573223a5b5d2c2272657761726473223a7b226368617261637465722d34223a7b22657870223a302c226c6f6f74223a312c2273746f72696573223a302c22747265617375726573223a5b2252696e67206f6620737061726b73225d7d2c226368617261637465722d36223a7b22657870223a302c226c6f6f74223a332c2273746f72696573223a302c22747265617375726573223a5b5d7d2c226368617261637465722d38223a7b22657870223a302c226c6f6f74223a342c2273746f72696573223a302c22747265617375726573223a5b5d7d2c226368617261637465722d3130223a7b22657870223a332c226c6f6f74223a312c2273746f72696573223a302c22747265617375726573223a5b5d7d7d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f7265736f6c766564222c227469746c65223a22746578743a31303939326338373238383036386632353535383632353530303262336231623234643130316461363331633330666266393932396132386135656232636632222c22676d5f68697473223a352c2263616e63656c223a7b226368617261637465722d34223a322c226368617261637465722d38223a312c226368617261637465722d3130223a327d2c2273756363657373223a747275652c22737563636573735f6279223a226368617261637465722d3130227d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d34222c22657870223a302c226c6f6f74223a312c2273746f72696573223a307d2c7b2274797065223a2274726561737572655f6761696e6564222c226964223a2274726561737572652d313132222c226e616d65223a2252696e67206f6620737061726b73222c22636861726163746572223a226368617261637465722d34222c22686f77223a22666f756e64222c227065726d616e656e74223a66616c73652c2264756e67656f6e223a2264756e67656f6e2d3731222c227072696365223a302c22726576696c6564223a66616c73657d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d36222c22657870223a302c226c6f6f74223a332c2273746f72696573223a307d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d38222c22657870223a302c226c6f6f74223a342c2273746f72696573223a307d2c7b2274797065223a227265776172646564222c22636861726163746572223a226368617261637465722d3130222c22657870223a332c226c6f6f74223a312c2273746f72696573223a307d5d7d', 223),
	('93b9c172ec6018e2', 124, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3132342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f6368616c6c656e6765222c22636f6e73657175656e636573223a5b7b22636861726163746572223a226368617261637465722d34222c226c6f6f74223a317d5d2c2272657761726473223a7b7d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f7265736f6c766564222c227469746c65223a22746578743a61343230663336626539613264346237663538646635353832666433303430613662303133616637643433353837303664646532343861623063323464333365222c22676d5f68697473223a332c2263616e63656c223a7b226368617261637465722d36223a327d2c2273756363657373223a747275652c22737563636573735f6279223a226368617261637465722d38227d2c7b2274797065223a226361636865645f6c6f6f745f6c6f7374222c22636861726163746572223a226368617261637465722d34222c226c6f6f74223a317d2c7b2274797065223a2263616368655f66657463686564222c22636861726163746572223a226368617261637465722d34222c226c6f6f74223a317d2c7b2274797065223a2263616368655f66657463686564222c22636861726163746572223a226368617261637465722d36222c226c6f6f74223a337d2c7b2274797065223a2263616368655f66657463686564222c22636861726163746572223a226368617261637465722d3130222c226c6f6f74223a327d5d7d', 235),
	('93b9c172ec6018e2', 113, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3131332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2266696e6973685f64756e67656f6e222c226e6f7465223a22746578743a61643365383565376331363066356163643932353934316262366264383133343662346237326364373164383332643235346135663536643435376633643261227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2264756e67656f6e5f66696e6973686564222c2264756e67656f6e223a2264756e67656f6e2d3731222c226e616d65223a22426172726f77206f6620746865204d6f7468204b696e67227d2c7b2274797065223a22676f616c5f72657665616c6564222c2264756e67656f6e223a2264756e67656f6e2d3731222c226e616d65223a22426172726f77206f6620746865204d6f7468204b696e67222c22676f616c223a227365616c65643a65356331373935616431653965353731353564393862376636323330333432663133363138356334313836626638313662663864626363616636343238356265227d2c7b2274797065223a2264756e67656f6e5f7265776172645f70616964222c2264756e67656f6e223a2264756e67656f6e2d3731222c226e616d65223a22426172726f77206f6620746865204d6f7468204b696e67222c22636861726163746572223a226368617261637465722d34222c2272656e6f776e223a32307d2c7b2274797065223a2264756e67656f6e5f7265776172645f70616964222c2264756e67656f6e223a2264756e67656f6e2d3731222c226e616d65223a22426172726f77206f6620746865204d6f7468204b696e67222c22636861726163746572223a226368617261637465722d36222c2272656e6f776e223a32307d2c7b2274797065223a2264756e67656f6e5f7265776172645f70616964222c2264756e67656f6e223a2264756e67656f6e2d3731222c226e616d65223a22426172726f77206f6620746865204d6f7468204b696e67222c22636861726163746572223a226368617261637465722d38222c2272656e6f776e223a32307d2c7b2274797065223a2264756e67656f6e5f7265776172645f70616964222c2264756e67656f6e223a2264756e67656f6e2d3731222c226e616d65223a22426172726f77206f6620746865204d6f7468204b696e67222c22636861726163746572223a226368617261637465722d3130222c2272656e6f776e223a32307d5d7d', 224),
	('93b9c172ec6018e2', 114, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3131342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626567696e5f7265636f76657279227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2264756e67656f6e5f6c656674222c2264756e67656f6e223a2264756e67656f6e2d3731222c226e616d65223a22426172726f77206f6620746865204d6f7468204b696e67227d2c7b2274797065223a227265726f6c6c735f6c6170736564222c22636861726163746572223a226368617261637465722d34222c22776879223a226c656674227d2c7b2274797065223a227265726f6c6c735f6c6170736564222c22636861726163746572223a226368617261637465722d36222c22776879223a226c656674227d2c7b2274797065223a227265726f6c6c735f6c6170736564222c22636861726163746572223a226368617261637465722d38222c22776879223a226c656674227d2c7b2274797065223a227265726f6c6c735f6c6170736564222c22636861726163746572223a226368617261637465722d3130222c22776879223a226c656674227d2c7b2274797065223a227265636f766572795f626567616e227d5d7d', 225),
	('93b9c172ec6018e2', 115, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3131352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2274656c6c5f73746f72696573222c22636861726163746572223a226368617261637465722d34222c2274656c6c6572223a226368617261637465722d38227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273746f726965735f746f6c64222c22636861726163746572223a226368617261637465722d34222c2274656c6c6572223a226368617261637465722d38222c2273746f72696573223a332c2272656e6f776e223a337d5d7d', 226),
	('93b9c172ec6018e2', 116, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3131362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2274656c6c5f73746f72696573222c22636861726163746572223a226368617261637465722d38222c2274656c6c6572223a226368617261637465722d34227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273746f726965735f746f6c64222c22636861726163746572223a226368617261637465722d38222c2274656c6c6572223a226368617261637465722d34222c2273746f72696573223a332c2272656e6f776e223a337d5d7d', 227),
	('93b9c172ec6018e2', 117, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3131372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f6368616c6c656e6765222c227469746c65223a22746578743a61343230663336626539613264346237663538646635353832666433303430613662303133616637643433353837303664646532343861623063323464333365222c22676d223a7b2264696365223a382c227369646573223a367d2c22636163686573223a5b226368617261637465722d34222c226368617261637465722d36222c226368617261637465722d3130225d7d2c2264696365223a7b22676d223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b332c312c362c342c362c332c332c355d7d7d2c226576656e7473223a5b7b2274797065223a226368616c6c656e67655f6f70656e6564222c227469746c65223a22746578743a61343230663336626539613264346237663538646635353832666433303430613662303133616637643433353837303664646532343861623063323464333365222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a382c227369646573223a362c226661636573223a5b332c312c362c342c362c332c332c355d7d2c2268697473223a337d2c7b2274797065223a2263616368655f736f75676874222c22636861726163746572223a226368617261637465722d34222c22706c61636573223a5b22446f776e20746865206472792077656c6c225d7d2c7b2274797065223a2263616368655f736f75676874222c22636861726163746572223a226368617261637465722d36222c22706c61636573223a5b22496e2074686520686f6c6c6f77206f616b225d7d2c7b2274797065223a2263616368655f736f75676874222c22636861726163746572223a226368617261637465722d3130222c22706c61636573223a5b22496e2074686520686f6c6c6f77206f616b225d7d5d7d', 228),
	('93b9c172ec6018e2', 118, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3131382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a392c227369646573223a362c226661636573223a5b322c332c312c362c342c352c342c312c325d2c22636861726163746572223a226368617261637465722d34227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a392c227369646573223a362c226661636573223a5b322c332c312c362c342c352c342c312c325d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d34222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a392c227369646573223a362c226661636573223a5b322c332c312c362c342c352c342c312c325d7d2c2268697473223a357d5d7d', 229),
	('93b9c172ec6018e2', 119, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3131392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31312c227369646573223a362c22636861726163746572223a226368617261637465722d36227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a31312c227369646573223a362c226661636573223a5b332c322c322c352c352c342c322c362c362c332c325d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d36222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a31312c227369646573223a362c226661636573223a5b332c322c322c352c352c342c322c362c362c332c325d7d2c2268697473223a377d5d7d', 230),
	('93b9c172ec6018e2', 120, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3132302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a372c227369646573223a362c22636861726163746572223a226368617261637465722d38227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a22736572766572222c2264696365223a372c227369646573223a362c226661636573223a5b322c362c342c342c322c352c365d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d38222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a372c227369646573223a362c226661636573223a5b322c362c342c342c322c352c365d7d2c2268697473223a367d5d7d', 231),
	('93b9c172ec6018e2', 121, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3132312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c222c2264696365223a31312c227369646573223a362c226661636573223a5b332c342c352c352c362c342c342c312c362c332c335d2c22636861726163746572223a226368617261637465722d3130227d2c2264696365223a7b22706f6f6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c226661636573223a5b332c342c352c352c362c342c342c312c362c332c335d7d7d2c226576656e7473223a5b7b2274797065223a22706f6f6c5f726f6c6c6564222c22636861726163746572223a226368617261637465722d3130222c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a31312c227369646573223a362c226661636573223a5b332c342c352c352c362c342c342c312c362c332c335d7d2c2268697473223a357d5d7d', 232),
	('93b9c172ec6018e2', 122, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3132322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a322c2273756363657373223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d36222c2263616e63656c223a322c2273756363657373223a66616c73657d5d7d', 233),
	('93b9c172ec6018e2', 123, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3132332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22626964222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a302c2273756363657373223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226269645f706c61636564222c22636861726163746572223a226368617261637465722d38222c2263616e63656c223a302c2273756363657373223a747275657d5d7d', 234),
	('93b9c172ec6018e2', 125, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3132352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226275795f72656e6f776e222c22636861726163746572223a226368617261637465722d34222c2272656e6f776e223a357d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2272656e6f776e5f626f75676874222c22636861726163746572223a226368617261637465722d34222c227072696365223a332c22726576696c6564223a66616c73652c2272656e6f776e223a357d5d7d', 236),
	('93b9c172ec6018e2', 128, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3132382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2263616368655f6c6f6f74222c22636861726163746572223a226368617261637465722d36222c22706c616365223a22556e646572207468652063686170656c2073746570227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f6f745f636163686564222c22636861726163746572223a226368617261637465722d36222c22706c616365223a22556e646572207468652063686170656c2073746570222c226c6f6f74223a312c22666f72636564223a66616c73657d5d7d', 239),
	('93b9c172ec6018e2', 129, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3132392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a372c22706c61796572223a22706c617965723a62373032643038326539343736613932336534653035343864646238343539373136373961386661663333316461383463633730383062386433343361633734227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2263616368655f6c6f6f74222c22636861726163746572223a226368617261637465722d38222c22706c616365223a22496e2074686520686f6c6c6f77206f616b227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f6f745f636163686564222c22636861726163746572223a226368617261637465722d38222c22706c616365223a22496e2074686520686f6c6c6f77206f616b222c226c6f6f74223a372c22666f72636564223a66616c73657d5d7d', 240),
	('93b9c172ec6018e2', 130, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3133302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226865616c222c22636861726163746572223a226368617261637465722d3130222c2273746174223a227365636f6e64617279222c2264696365223a317d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226865616c6564222c22636861726163746572223a226368617261637465722d3130222c227072696365223a312c22726576696c6564223a66616c73652c2273746174223a227365636f6e64617279222c2264696365223a312c227061796572223a226368617261637465722d3130227d5d7d', 241),
	('93b9c172ec6018e2', 131, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3133312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226275795f72656e6f776e222c22636861726163746572223a226368617261637465722d3130222c2272656e6f776e223a31357d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2272656e6f776e5f626f75676874222c22636861726163746572223a226368617261637465722d3130222c227072696365223a362c22726576696c6564223a66616c73652c2272656e6f776e223a31357d5d7d', 242),
	('93b9c172ec6018e2', 132, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3133322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a392c22706c61796572223a22706c617965723a39333834333330616163316631626265343337393961333233623031333861313039393035336635353234316365643565663537663934623862313435656561227d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2263616368655f6c6f6f74222c22636861726163746572223a226368617261637465722d3130222c22706c616365223a22556e646572207468652063686170656c2073746570227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c6f6f745f636163686564222c22636861726163746572223a226368617261637465722d3130222c22706c616365223a22556e646572207468652063686170656c2073746570222c226c6f6f74223a322c22666f72636564223a66616c73657d5d7d', 243),
	('93b9c172ec6018e2', 133, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3133332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22656e645f7265636f76657279227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a227265636f766572795f656e646564227d5d7d', 244),
	('4bfe3aa0665e9ae5', 91, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a39312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2273746172745f73657373696f6e222c227469746c65223a22746578743a65393630613362663463343662613631626134643361333463613137626433363935363132653035646435656366356239353437613236353432643662303432222c22706c617965645f6f6e223a22323032352d30332d3132222c22616273656e74223a5b5d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273657373696f6e5f73746172746564222c226e756d626572223a322c227469746c65223a22746578743a65393630613362663463343662613631626134643361333463613137626433363935363132653035646435656366356239353437613236353432643662303432222c22706c617965645f6f6e223a22323032352d30332d3132227d5d7d', 245),
	('4bfe3aa0665e9ae5', 92, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a39322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226372656174655f636861726163746572222c226e616d65223a224c696e6e6574222c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2264696365223a7b226162696c697479223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a332c226661636573223a5b335d7d2c227374616d696e61223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b362c335d7d2c226c75636b223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b325d7d2c2273696c766572223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d7d2c226576656e7473223a5b7b2274797065223a226368617261637465725f63726561746564222c226964223a226368617261637465722d3932222c226e616d65223a224c696e6e6574222c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236222c226162696c697479223a362c227374616d696e61223a32312c226c75636b223a382c2273696c766572223a372c22736b696c6c73223a7b7d2c226974656d73223a5b224b6e696665222c224c616e7465726e222c225275636b7361636b222c2250726f766973696f6e73225d2c22726f6c6c73223a7b226162696c697479223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a332c226661636573223a5b335d7d2c227374616d696e61223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b362c335d7d2c226c75636b223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b325d7d2c2273696c766572223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d7d2c22696e73696465223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d3932222c226e616d65223a224b6e696665222c22636861726163746572223a226368617261637465722d3932222c22686f77223a226b6974222c226b696e64223a226b6e696665222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d39322e32222c226e616d65223a224c616e7465726e222c22636861726163746572223a226368617261637465722d3932222c22686f77223a226b6974222c226b696e64223a226c616e7465726e222c22736c6f7473223a312c2275736573223a332c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d39322e33222c226e616d65223a225275636b7361636b222c22636861726163746572223a226368617261637465722d3932222c22686f77223a226b6974222c226b696e64223a22706c61696e222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d39322e34222c226e616d65223a2250726f766973696f6e73222c22636861726163746572223a226368617261637465722d3932222c22686f77223a226b6974222c226b696e64223a2270726f766973696f6e73222c22736c6f7473223a312c2275736573223a362c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d5d7d', 246),
	('4bfe3aa0665e9ae5', 93, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a39332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656e7465725f6261636b67726f756e64222c22636861726163746572223a226368617261637465722d3932222c226e616d65223a224261696c696666222c22736b696c6c73223a7b2253776f7264204669676874696e67223a322c22537472656e677468223a327d2c226974656d73223a5b2253776f7264225d2c22617070726f766564223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226261636b67726f756e645f656e7465726564222c22636861726163746572223a226368617261637465722d3932222c226261636b67726f756e64223a7b226e616d65223a224261696c696666222c22736b696c6c73223a7b2253776f7264204669676874696e67223a322c22537472656e677468223a327d2c226974656d73223a5b2253776f7264225d7d2c22706f7373657373696f6e73223a5b7b226e616d65223a2253776f7264222c226b696e64223a2273776f7264222c22736c6f7473223a312c2275736573223a307d5d7d5d7d', 247),
	('4bfe3aa0665e9ae5', 94, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a39342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2272756c655f6f6e5f6261636b67726f756e64222c22636861726163746572223a226368617261637465722d3932222c22617070726f766564223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226261636b67726f756e645f72756c65645f6f6e222c22636861726163746572223a226368617261637465722d3932222c226e616d65223a224261696c696666222c22617070726f766564223a747275657d2c7b2274797065223a22736b696c6c5f736574222c22636861726163746572223a226368617261637465722d3932222c22736b696c6c223a2253776f7264204669676874696e67222c2272616e6b223a327d2c7b2274797065223a22736b696c6c5f736574222c22636861726163746572223a226368617261637465722d3932222c22736b696c6c223a22537472656e677468222c2272616e6b223a327d2c7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d3934222c226e616d65223a2253776f7264222c22636861726163746572223a226368617261637465722d3932222c22686f77223a226b6974222c226b696e64223a2273776f7264222c22736c6f7473223a312c2275736573223a302c22776f727468223a302c227072696365223a302c2273636f726564223a66616c73657d5d7d', 248),
	('4bfe3aa0665e9ae5', 95, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a39352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227769656c64222c22636861726163746572223a226368617261637465722d3932222c226974656d223a226974656d2d3934227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a227769656c646564222c22636861726163746572223a226368617261637465722d3932222c226974656d223a226974656d2d3934222c226e616d65223a2253776f7264227d5d7d', 249),
	('4bfe3aa0665e9ae5', 96, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a39362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656e7465725f64756e67656f6e222c2264756e67656f6e223a225468652054616c6c6f772043656c6c617273227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2264756e67656f6e5f656e7465726564222c2264756e67656f6e223a225468652054616c6c6f772043656c6c617273222c226d696e75746573223a31302c227475726e73223a352c227265737473223a317d2c7b2274797065223a2277656e745f696e222c2263686172616374657273223a5b226368617261637465722d3131222c226368617261637465722d3135222c226368617261637465722d3139222c226368617261637465722d3932225d2c2266696e64735f77616974223a747275657d5d7d', 250),
	('4bfe3aa0665e9ae5', 97, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a39372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226164645f746f6b656e73222c226e616d65223a2257696e64222c22636f756e74223a312c2277696e64223a66616c73652c2264616d616765223a307d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f696e76656e746564222c226964223a22746f6b656e2d3937222c226e616d65223a2257696e64222c22656666656374223a2277696e64222c2264616d616765223a302c2264696365223a302c227369646573223a302c22636f756e74223a317d5d7d', 251),
	('4bfe3aa0665e9ae5', 98, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a39382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226164645f746f6b656e73222c226e616d65223a22436c7565222c22636f756e74223a312c2277696e64223a66616c73652c2264616d616765223a307d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f696e76656e746564222c226964223a22746f6b656e2d3938222c226e616d65223a22436c7565222c22656666656374223a22676d222c2264616d616765223a302c2264696365223a302c227369646573223a302c22636f756e74223a317d5d7d', 252),
	('4bfe3aa0665e9ae5', 99, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a39392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226c69676874222c22636861726163746572223a226368617261637465722d3131227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c696768745f6c6974222c22636861726163746572223a226368617261637465722d3131222c226974656d223a226974656d2d31312e32222c226e616d65223a224c616e7465726e222c22746f6b656e73223a337d5d7d', 253),
	('4bfe3aa0665e9ae5', 100, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3130302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656174222c22636861726163746572223a226368617261637465722d3131227d2c2264696365223a7b2270726f766973696f6e223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b315d7d7d2c226576656e7473223a5b7b2274797065223a2270726f766973696f6e735f75736564222c22636861726163746572223a226368617261637465722d3131222c226974656d223a226974656d2d31312e34222c226e616d65223a2250726f766973696f6e73222c22636f756e74223a312c22656174656e223a747275657d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3131222c226279223a312c226361757365223a2270726f766973696f6e222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b315d7d7d5d7d', 254),
	('4bfe3aa0665e9ae5', 101, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3130312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f626f78222c22636861726163746572223a226368617261637465722d3131222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226974656d223a226974656d2d3133227d2c2264696365223a7b22626f78223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c345d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c227461736b223a22626f78222c22736b696c6c223a22537472656e677468222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c345d7d2c2273756363657373223a66616c73657d2c7b2274797065223a22626f785f636c7562626564222c22636861726163746572223a226368617261637465722d3131227d5d7d', 255),
	('4bfe3aa0665e9ae5', 102, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3130322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2272756c655f6f6e5f626f78222c22736d6173686564223a66616c73657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22626f785f72756c65645f6f6e222c22736d6173686564223a66616c73657d5d7d', 256),
	('4bfe3aa0665e9ae5', 103, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3130332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f6f6e227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a22736572766572222c22746f6b656e223a22656e645f6f665f726f756e64227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a22656e645f6f665f726f756e64222c226e616d65223a22456e64206f6620526f756e64222c22736f75726365223a22736572766572222c226d696e75746573223a31307d2c7b2274797065223a22737461636b5f726566696c6c6564227d2c7b2274797065223a22656e636f756e7465725f626567616e222c226361757365223a22656e645f6f665f726f756e64227d5d7d', 257),
	('4bfe3aa0665e9ae5', 104, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3130342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22636865636b5f7375727072697365222c227069636b223a2266726f6e74222c22736e65616b79223a66616c73652c2277616976655f64697374616e6365223a66616c73652c226d61795f706173735f6279223a66616c73652c226465636c696e65223a66616c73657d2c2264696365223a7b226c75636b223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3131222c227374616b65223a227375727072697365222c22746172676574223a31302c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d2c226c75636b79223a747275652c22636f7374223a317d2c7b2274797065223a2273757270726973655f636865636b6564222c22636861726163746572223a226368617261637465722d3131222c227375727072697365223a2264726f70222c2264697374616e6365223a31347d5d7d', 258),
	('4bfe3aa0665e9ae5', 105, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3130352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226164645f656e656d79222c226e616d65223a224465736572746572222c226162696c697479223a352c227374616d696e61223a372c22776561706f6e223a226b6e696665222c22696e6974696174697665223a322c22636f756e74223a317d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226e70635f6164646564222c226964223a226e70632d313035222c226e616d65223a224465736572746572222c2268656e63686d616e223a66616c73652c226162696c697479223a352c227374616d696e61223a372c22696e6974696174697665223a322c2261726d6f7572223a302c22776561706f6e223a226b6e696665227d2c7b2274797065223a226c6f72655f6e616d6564222c226964223a2263726561747572652d313035222c226e616d65223a224465736572746572227d2c7b2274797065223a22656e656d795f646566696e6564222c226372656174757265223a2263726561747572652d313035222c226e756d62657273223a7b226e616d65223a224465736572746572222c226162696c697479223a352c227374616d696e61223a372c22696e6974696174697665223a322c2261726d6f7572223a302c22776561706f6e223a226b6e696665227d7d5d7d', 259),
	('4bfe3aa0665e9ae5', 106, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3130362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2273746172745f6669676874227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2266696768745f626567616e222c226f6e5f7061706572223a66616c73657d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d3131222c22746f6b656e73223a327d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d3135222c22746f6b656e73223a327d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d3139222c22746f6b656e73223a327d2c7b2274797065223a2266696768745f6a6f696e6564222c22636861726163746572223a226368617261637465722d3932222c22746f6b656e73223a327d2c7b2274797065223a22726f756e645f626567616e222c22726f756e64223a312c22737461636b223a7b226368617261637465722d3131223a322c226368617261637465722d3135223a322c226368617261637465722d3139223a322c226368617261637465722d3932223a322c22656e656d79223a322c22656e645f6f665f726f756e64223a317d7d5d7d', 260),
	('4bfe3aa0665e9ae5', 107, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3130372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f696e6974696174697665227d2c2264696365223a7b22696e6974696174697665223a7b22736f75726365223a22736572766572222c22746f6b656e223a226368617261637465722d3139227d7d2c226576656e7473223a5b7b2274797065223a22696e69746961746976655f647261776e222c22746f6b656e223a226368617261637465722d3139222c22736f75726365223a22736572766572222c2266696768746572223a7b226964223a226368617261637465722d3139227d2c2261637473223a747275657d5d7d', 261),
	('4bfe3aa0665e9ae5', 108, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3130382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2263617374222c22636861726163746572223a226368617261637465722d3139222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c227370656c6c223a22537061726b222c22746172676574223a226e70632d313035222c22756e6177617265223a66616c73657d2c2264696365223a7b22766572737573223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c325d7d2c22646566656e6365223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c345d7d7d2c226576656e7473223a5b7b2274797065223a227370656c6c5f63617374222c22636861726163746572223a226368617261637465722d3139222c227370656c6c223a22537061726b222c22636f7374223a312c22746172676574223a7b226964223a226e70632d313035222c226e616d65223a224465736572746572227d2c2274616b65735f7475726e223a747275657d2c7b2274797065223a22636f6e746573745f726f6c6c6564222c22636861726163746572223a226368617261637465722d3139222c22736b696c6c223a22537061726b222c22746172676574223a7b226964223a226e70632d313035222c226e616d65223a224465736572746572227d2c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c325d7d2c22746f74616c223a31312c227461726765745f726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c345d7d2c227461726765745f746f74616c223a31332c22726573756c74223a226c6f7374227d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c226279223a2d312c226361757365223a227370656c6c227d5d7d', 262),
	('4bfe3aa0665e9ae5', 109, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3130392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f696e6974696174697665227d2c2264696365223a7b22696e6974696174697665223a7b22736f75726365223a22736572766572222c22746f6b656e223a226368617261637465722d3139227d7d2c226576656e7473223a5b7b2274797065223a22696e69746961746976655f647261776e222c22746f6b656e223a226368617261637465722d3139222c22736f75726365223a22736572766572222c2266696768746572223a7b226964223a226368617261637465722d3139227d2c2261637473223a747275657d5d7d', 263),
	('4bfe3aa0665e9ae5', 110, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3131302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2263617374222c22636861726163746572223a226368617261637465722d3139222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c227370656c6c223a22537061726b222c22746172676574223a226e70632d313035222c22756e6177617265223a66616c73657d2c2264696365223a7b22766572737573223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b362c365d7d2c22646566656e6365223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c325d7d7d2c226576656e7473223a5b7b2274797065223a227370656c6c5f63617374222c22636861726163746572223a226368617261637465722d3139222c227370656c6c223a22537061726b222c22636f7374223a312c22746172676574223a7b226964223a226e70632d313035222c226e616d65223a224465736572746572227d2c2274616b65735f7475726e223a747275657d2c7b2274797065223a22636f6e746573745f726f6c6c6564222c22636861726163746572223a226368617261637465722d3139222c22736b696c6c223a22537061726b222c22746172676574223a7b226964223a226e70632d313035222c226e616d65223a224465736572746572227d2c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b362c365d7d2c22746f74616c223a31392c227461726765745f726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c325d7d2c227461726765745f746f74616c223a31322c22726573756c74223a22776f6e227d2c7b2274797065223a22736b696c6c5f7469636b6564222c22636861726163746572223a226368617261637465722d3139222c22736b696c6c223a22537061726b227d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c226279223a2d312c226361757365223a227370656c6c227d2c7b2274797065223a22626c6f775f72656164696564222c22626c6f77223a7b22737472696b6572223a7b226964223a226368617261637465722d3139227d2c22746172676574223a7b226964223a226e70632d313035222c226e616d65223a224465736572746572227d2c22776561706f6e223a227370656c6c2d36222c22626f6e7573223a302c22646f75626c6564223a747275652c2274696564223a66616c73657d7d5d7d', 264),
	('4bfe3aa0665e9ae5', 111, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3131312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226465616c5f64616d616765222c22636861726163746572223a226368617261637465722d3139222c22746573745f6c75636b223a66616c73657d2c2264696365223a7b2264616d616765223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d7d2c226576656e7473223a5b7b2274797065223a22626c6f775f73747275636b222c22636861726163746572223a226368617261637465722d3139227d2c7b2274797065223a2264616d6167655f726f6c6c6564222c22737472696b6572223a7b226964223a226368617261637465722d3139227d2c22746172676574223a7b226964223a226e70632d313035222c226e616d65223a224465736572746572227d2c22776561706f6e223a227370656c6c2d36222c22776561706f6e5f6e616d65223a22537061726b222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d2c22626f6e7573223a302c2261726d6f7572223a302c22636f6c756d6e223a342c22646f75626c6564223a747275652c227374616d696e61223a31307d2c7b2274797065223a226e70635f68757274222c226e7063223a226e70632d313035222c226e616d65223a224465736572746572222c227374616d696e61223a31307d2c7b2274797065223a226e70635f676f6e65222c226e7063223a226e70632d313035222c226e616d65223a224465736572746572222c2264656164223a747275657d5d7d', 265),
	('4bfe3aa0665e9ae5', 112, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3131322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656e645f6669676874227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2266696768745f656e646564222c226669676874657273223a5b226368617261637465722d3131222c226368617261637465722d3135222c226368617261637465722d3139222c226368617261637465722d3932225d7d5d7d', 266),
	('4bfe3aa0665e9ae5', 113, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3131332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f65786861757374696f6e222c22636861726163746572223a226368617261637465722d3131222c226d6f646966696572223a302c22656e657267697a6564223a66616c73657d2c2264696365223a7b2265786861757374696f6e223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c325d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c227461736b223a2265786861757374696f6e222c22736b696c6c223a22436f6e737469747574696f6e616c20466f72746974756465222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c325d7d2c2273756363657373223a66616c73657d2c7b2274797065223a22657868617573746564222c22636861726163746572223a226368617261637465722d3131222c2264656772656573223a312c226361757365223a226669676874227d2c7b2274797065223a226272656174685f636175676874222c22636861726163746572223a226368617261637465722d3131227d5d7d', 267),
	('4bfe3aa0665e9ae5', 114, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3131342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f65786861757374696f6e222c22636861726163746572223a226368617261637465722d3135222c226d6f646966696572223a302c22656e657267697a6564223a66616c73657d2c2264696365223a7b2265786861757374696f6e223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c325d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3135222c227461736b223a2265786861757374696f6e222c22736b696c6c223a22436f6e737469747574696f6e616c20466f72746974756465222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c325d7d2c2273756363657373223a747275657d2c7b2274797065223a226272656174685f636175676874222c22636861726163746572223a226368617261637465722d3135227d5d7d', 268),
	('4bfe3aa0665e9ae5', 115, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3131352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f65786861757374696f6e222c22636861726163746572223a226368617261637465722d3139222c226d6f646966696572223a302c22656e657267697a6564223a66616c73657d2c2264696365223a7b2265786861757374696f6e223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c315d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3139222c227461736b223a2265786861757374696f6e222c22736b696c6c223a22436f6e737469747574696f6e616c20466f72746974756465222c22746172676574223a342c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c315d7d2c2273756363657373223a66616c73657d2c7b2274797065223a22657868617573746564222c22636861726163746572223a226368617261637465722d3139222c2264656772656573223a312c226361757365223a226669676874227d2c7b2274797065223a226272656174685f636175676874222c22636861726163746572223a226368617261637465722d3139227d5d7d', 269),
	('4bfe3aa0665e9ae5', 116, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3131362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f65786861757374696f6e222c22636861726163746572223a226368617261637465722d3932222c226d6f646966696572223a302c22656e657267697a6564223a66616c73657d2c2264696365223a7b2265786861757374696f6e223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3932222c227461736b223a2265786861757374696f6e222c22736b696c6c223a22436f6e737469747574696f6e616c20466f72746974756465222c22746172676574223a362c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d2c2273756363657373223a66616c73657d2c7b2274797065223a22657868617573746564222c22636861726163746572223a226368617261637465722d3932222c2264656772656573223a312c226361757365223a226669676874227d2c7b2274797065223a226272656174685f636175676874222c22636861726163746572223a226368617261637465722d3932227d5d7d', 270),
	('4bfe3aa0665e9ae5', 117, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3131372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656174222c22636861726163746572223a226368617261637465722d3131227d2c2264696365223a7b2270726f766973696f6e223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b365d7d7d2c226576656e7473223a5b7b2274797065223a2270726f766973696f6e735f75736564222c22636861726163746572223a226368617261637465722d3131222c226974656d223a226974656d2d31312e34222c226e616d65223a2250726f766973696f6e73222c22636f756e74223a312c22656174656e223a747275657d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3131222c226279223a362c226361757365223a2270726f766973696f6e222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b365d7d7d5d7d', 271),
	('4bfe3aa0665e9ae5', 118, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3131382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22656174222c22636861726163746572223a226368617261637465722d3139227d2c2264696365223a7b2270726f766973696f6e223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d7d2c226576656e7473223a5b7b2274797065223a2270726f766973696f6e735f75736564222c22636861726163746572223a226368617261637465722d3139222c226974656d223a226974656d2d31392e34222c226e616d65223a2250726f766973696f6e73222c22636f756e74223a312c22656174656e223a747275657d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c226279223a342c226361757365223a2270726f766973696f6e222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d7d5d7d', 272),
	('4bfe3aa0665e9ae5', 119, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3131392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2272657374227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22726573745f626567616e222c22636861726163746572223a226368617261637465722d3131227d2c7b2274797065223a22726573745f626567616e222c22636861726163746572223a226368617261637465722d3139227d2c7b2274797065223a22726573745f626567616e222c22636861726163746572223a226368617261637465722d3932227d5d7d', 273),
	('4bfe3aa0665e9ae5', 120, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3132302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f626f78222c22636861726163746572223a226368617261637465722d3135222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226974656d223a226974656d2d3137227d2c2264696365223a7b22626f78223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c345d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3135222c227461736b223a22626f78222c22736b696c6c223a22537472656e677468222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c345d7d2c2273756363657373223a66616c73657d5d7d', 274),
	('4bfe3aa0665e9ae5', 121, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3132312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f6f6e227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a22736572766572222c22746f6b656e223a227475726e227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a227475726e222c226e616d65223a2244756e67656f6e205475726e222c22736f75726365223a22736572766572222c226d696e75746573223a32307d2c7b2274797065223a227475726e5f726573746564222c22636861726163746572223a226368617261637465722d3131222c227265636f7665726564223a66616c73657d2c7b2274797065223a227475726e5f726573746564222c22636861726163746572223a226368617261637465722d3139222c227265636f7665726564223a66616c73657d2c7b2274797065223a227475726e5f726573746564222c22636861726163746572223a226368617261637465722d3932222c227265636f7665726564223a66616c73657d5d7d', 275),
	('4bfe3aa0665e9ae5', 122, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3132322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22666f7263655f646f6f72222c22636861726163746572223a226368617261637465722d3135222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226661636573223a5b352c335d7d2c2264696365223a7b22646f6f72223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b352c335d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3135222c227461736b223a22646f6f72222c22736b696c6c223a22537472656e677468222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a227265706f72746564222c2264696365223a322c227369646573223a362c226661636573223a5b352c335d7d2c2273756363657373223a66616c73657d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3135222c226279223a2d312c226361757365223a22646f6f72227d5d7d', 276),
	('4bfe3aa0665e9ae5', 123, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3132332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f6f6e227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a22736572766572222c22746f6b656e223a226c69676874227d2c22746f6b656e2332223a7b22736f75726365223a22736572766572222c22746f6b656e223a226c69676874227d2c22746f6b656e2333223a7b22736f75726365223a22736572766572222c22746f6b656e223a22746f6b656e2d3937227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a226c69676874222c226e616d65223a224c69676874222c22736f75726365223a22736572766572222c226d696e75746573223a32307d2c7b2274797065223a226c696768745f6275726e74222c22636861726163746572223a226368617261637465722d3131222c226974656d223a226974656d2d31312e32222c226e616d65223a224c616e7465726e222c22746f6b656e73223a327d2c7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a226c69676874222c226e616d65223a224c69676874222c22736f75726365223a22736572766572222c226d696e75746573223a32307d2c7b2274797065223a226c696768745f6275726e74222c22636861726163746572223a226368617261637465722d3131222c226974656d223a226974656d2d31312e32222c226e616d65223a224c616e7465726e222c22746f6b656e73223a317d2c7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a22746f6b656e2d3937222c226e616d65223a2257696e64222c22736f75726365223a22736572766572222c226d696e75746573223a32307d2c7b2274797065223a226c696768745f6775747465726564222c22636861726163746572223a226368617261637465722d3131222c226974656d223a226974656d2d31312e32222c226e616d65223a224c616e7465726e227d5d7d', 277),
	('4bfe3aa0665e9ae5', 124, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3132342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22666163655f77696e64222c22636861726163746572223a226368617261637465722d3131222c226465636c696e65223a66616c73657d2c2264696365223a7b226c75636b223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3131222c227374616b65223a2277696e64222c22746172676574223a392c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d2c226c75636b79223a747275652c22636f7374223a317d2c7b2274797065223a226c696768745f7368656c7465726564222c22636861726163746572223a226368617261637465722d3131222c226974656d223a226974656d2d31312e32222c226e616d65223a224c616e7465726e227d5d7d', 278),
	('4bfe3aa0665e9ae5', 125, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3132352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f626f78222c22636861726163746572223a226368617261637465722d3135222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226974656d223a226974656d2d3137227d2c2264696365223a7b22626f78223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c325d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3135222c227461736b223a22626f78222c22736b696c6c223a22537472656e677468222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c325d7d2c2273756363657373223a66616c73657d5d7d', 279),
	('4bfe3aa0665e9ae5', 126, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3132362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f6f6e227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a22736572766572222c22746f6b656e223a227475726e227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a227475726e222c226e616d65223a2244756e67656f6e205475726e222c22736f75726365223a22736572766572222c226d696e75746573223a33307d2c7b2274797065223a227475726e5f726573746564222c22636861726163746572223a226368617261637465722d3131222c227265636f7665726564223a747275657d2c7b2274797065223a22726573745f656e646564222c22636861726163746572223a226368617261637465722d3131227d2c7b2274797065223a227475726e5f726573746564222c22636861726163746572223a226368617261637465722d3139222c227265636f7665726564223a747275657d2c7b2274797065223a22726573745f656e646564222c22636861726163746572223a226368617261637465722d3139227d2c7b2274797065223a227475726e5f726573746564222c22636861726163746572223a226368617261637465722d3932222c227265636f7665726564223a747275657d2c7b2274797065223a22726573745f656e646564222c22636861726163746572223a226368617261637465722d3932227d5d7d', 280),
	('4bfe3aa0665e9ae5', 127, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3132372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2261776172645f7472656173757265222c22636861726163746572223a226368617261637465722d3131222c2273696c766572223a337d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273696c7665725f666f756e64222c22636861726163746572223a226368617261637465722d3131222c2273696c766572223a332c2273636f726564223a66616c73657d5d7d', 281),
	('4bfe3aa0665e9ae5', 128, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3132382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f6f6e227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a22736572766572222c22746f6b656e223a227475726e227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a227475726e222c226e616d65223a2244756e67656f6e205475726e222c22736f75726365223a22736572766572222c226d696e75746573223a34307d5d7d', 282),
	('4bfe3aa0665e9ae5', 129, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3132392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f626f78222c22636861726163746572223a226368617261637465722d3139222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226974656d223a226974656d2d3231227d2c2264696365223a7b22626f78223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c315d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3139222c227461736b223a22626f78222c22736b696c6c223a22537472656e677468222c22746172676574223a342c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c315d7d2c2273756363657373223a66616c73657d5d7d', 283),
	('4bfe3aa0665e9ae5', 130, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3133302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f6f6e227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a22736572766572222c22746f6b656e223a227475726e227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a227475726e222c226e616d65223a2244756e67656f6e205475726e222c22736f75726365223a22736572766572222c226d696e75746573223a35307d5d7d', 284),
	('4bfe3aa0665e9ae5', 131, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3133312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f626f78222c22636861726163746572223a226368617261637465722d3131222c226d6f646966696572223a302c22656e657267697a6564223a66616c73652c226974656d223a226974656d2d3133227d2c2264696365223a7b22626f78223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c365d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c227461736b223a22626f78222c22736b696c6c223a22537472656e677468222c22746172676574223a352c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c365d7d2c2273756363657373223a66616c73657d2c7b2274797065223a22626f785f636c7562626564222c22636861726163746572223a226368617261637465722d3131227d5d7d', 285),
	('4bfe3aa0665e9ae5', 133, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3133332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f6f6e227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a22736572766572222c22746f6b656e223a226c69676874227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a226c69676874222c226e616d65223a224c69676874222c22736f75726365223a22736572766572222c226d696e75746573223a35307d2c7b2274797065223a226c696768745f6275726e74222c22636861726163746572223a226368617261637465722d3131222c226974656d223a226974656d2d31312e32222c226e616d65223a224c616e7465726e222c22746f6b656e73223a307d2c7b2274797065223a226c696768745f6f7574222c22636861726163746572223a226368617261637465722d3131222c226974656d223a226974656d2d31312e32222c226e616d65223a224c616e7465726e222c22686f77223a226275726e745f6f7574227d5d7d', 287),
	('4bfe3aa0665e9ae5', 134, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3133342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226c697374656e222c22636861726163746572223a226368617261637465722d3135222c226d6f646966696572223a302c22656e657267697a6564223a66616c73657d2c2264696365223a7b226c697374656e223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d7d2c226576656e7473223a5b7b2274797065223a226162696c6974795f726f6c6c6564222c22636861726163746572223a226368617261637465722d3135222c227461736b223a226c697374656e222c22736b696c6c223a2241776172656e657373222c22746172676574223a372c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d2c2273756363657373223a66616c73657d5d7d', 288),
	('4bfe3aa0665e9ae5', 135, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3133352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226c69676874222c22636861726163746572223a226368617261637465722d3135227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c696768745f6c6974222c22636861726163746572223a226368617261637465722d3135222c226974656d223a226974656d2d31352e32222c226e616d65223a224c616e7465726e222c22746f6b656e73223a337d5d7d', 289),
	('4bfe3aa0665e9ae5', 136, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3133362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22647261775f6f6e227d2c2264696365223a7b22746f6b656e223a7b22736f75726365223a22736572766572222c22746f6b656e223a227475726e227d7d2c226576656e7473223a5b7b2274797065223a22746f6b656e5f647261776e222c22746f6b656e223a227475726e222c226e616d65223a2244756e67656f6e205475726e222c22736f75726365223a22736572766572222c226d696e75746573223a36307d5d7d', 290),
	('4bfe3aa0665e9ae5', 137, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3133372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3131227d2c2264696365223a7b22657363617065223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b365d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b365d7d2c2266616365223a367d5d7d', 291),
	('4bfe3aa0665e9ae5', 138, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3133382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c22636861726163746572223a226368617261637465722d3131222c226465636c696e65223a66616c73657d2c2264696365223a7b226c75636b223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c355d7d2c226573636170655f646965223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3131222c227374616b65223a22657363617065222c22746172676574223a382c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c355d7d2c226c75636b79223a66616c73652c22636f7374223a317d2c7b2274797065223a2264616d6167655f726f6c6c6564222c22746172676574223a7b226964223a226368617261637465722d3131227d2c22776561706f6e223a22736d616c6c5f6265617374222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b345d7d2c22626f6e7573223a302c2261726d6f7572223a302c22636f6c756d6e223a342c22646f75626c6564223a66616c73652c227374616d696e61223a337d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3131222c226279223a2d332c226361757365223a22657363617065227d2c7b2274797065223a22626174746c655f6d6574222c22636861726163746572223a226368617261637465722d3131227d5d7d', 292),
	('4bfe3aa0665e9ae5', 139, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3133392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3131227d2c2264696365223a7b22657363617065223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b355d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b355d7d2c2266616365223a357d5d7d', 293),
	('4bfe3aa0665e9ae5', 140, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3134302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c22636861726163746572223a226368617261637465722d3131222c226465636c696e65223a66616c73657d2c2264696365223a7b226c75636b223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b312c335d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3131222c227374616b65223a22657363617065222c22746172676574223a372c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b312c335d7d2c226c75636b79223a747275652c22636f7374223a317d2c7b2274797065223a22626174746c655f6d6574222c22636861726163746572223a226368617261637465722d3131227d5d7d', 294),
	('4bfe3aa0665e9ae5', 141, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3134312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3131227d2c2264696365223a7b22657363617065223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b315d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3131222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b315d7d2c2266616365223a317d5d7d', 295),
	('4bfe3aa0665e9ae5', 142, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3134322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a332c22706c61796572223a22706c617965723a35636331616134343962616435656231396630613937336333633464333935613464353931613165343134336562306136623866316662343866633632623164227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c22636861726163746572223a226368617261637465722d3131222c226465636c696e65223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c75636b5f6465636c696e6564222c22636861726163746572223a226368617261637465722d3131222c227374616b65223a22657363617065227d2c7b2274797065223a22676f745f6f7574222c22636861726163746572223a226368617261637465722d3131227d2c7b2274797065223a2273636f72655f736574222c22636861726163746572223a226368617261637465722d3131222c2273636f7265223a32352c22776879223a22676f745f6f7574222c226761696e6564223a337d5d7d', 296),
	('4bfe3aa0665e9ae5', 143, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3134332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3135227d2c2264696365223a7b22657363617065223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b315d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3135222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b315d7d2c2266616365223a317d5d7d', 297),
	('4bfe3aa0665e9ae5', 144, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3134342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a342c22706c61796572223a22706c617965723a39643931343534633533353030353866396438613862646336636230386132326563306231373439393466356533323061336465386636373833636234336131227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c22636861726163746572223a226368617261637465722d3135222c226465636c696e65223a66616c73657d2c2264696365223a7b226c75636b223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c345d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3135222c227374616b65223a22657363617065222c22746172676574223a392c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c345d7d2c226c75636b79223a747275652c22636f7374223a317d2c7b2274797065223a2274726561737572655f73706f74746564222c22636861726163746572223a226368617261637465722d3135222c2266696e64223a22676f6f64227d2c7b2274797065223a226c696768745f6f7574222c22636861726163746572223a226368617261637465722d3135222c226974656d223a226974656d2d31352e32222c226e616d65223a224c616e7465726e222c22686f77223a226265617265725f676f6e65227d2c7b2274797065223a22676f745f6f7574222c22636861726163746572223a226368617261637465722d3135227d5d7d', 298),
	('4bfe3aa0665e9ae5', 145, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3134352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2261776172645f7472656173757265222c22636861726163746572223a226368617261637465722d3135222c2273696c766572223a37302c226e616d65223a2247696c74206f776c206d61736b227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d313435222c226e616d65223a2247696c74206f776c206d61736b222c22636861726163746572223a226368617261637465722d3135222c22686f77223a22666f756e64222c226b696e64223a22706c61696e222c22736c6f7473223a312c2275736573223a302c22776f727468223a37302c227072696365223a302c2273636f726564223a747275657d2c7b2274797065223a2273636f72655f736574222c22636861726163746572223a226368617261637465722d3135222c2273636f7265223a3136352c22776879223a2266696e64222c226761696e6564223a37307d5d7d', 299),
	('4bfe3aa0665e9ae5', 146, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3134362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3139227d2c2264696365223a7b22657363617065223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b315d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3139222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b315d7d2c2266616365223a317d5d7d', 300);
INSERT INTO public.entries VALUES
	('4bfe3aa0665e9ae5', 147, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3134372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c22636861726163746572223a226368617261637465722d3139222c226465636c696e65223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c75636b5f6465636c696e6564222c22636861726163746572223a226368617261637465722d3139222c227374616b65223a22657363617065227d2c7b2274797065223a22676f745f6f7574222c22636861726163746572223a226368617261637465722d3139227d5d7d', 301),
	('4bfe3aa0665e9ae5', 148, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3134382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3932227d2c2264696365223a7b22657363617065223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b365d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3932222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b365d7d2c2266616365223a367d5d7d', 302),
	('4bfe3aa0665e9ae5', 149, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3134392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c22636861726163746572223a226368617261637465722d3932222c226465636c696e65223a66616c73657d2c2264696365223a7b226c75636b223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b312c345d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3932222c227374616b65223a22657363617065222c22746172676574223a382c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b312c345d7d2c226c75636b79223a747275652c22636f7374223a317d2c7b2274797065223a22626174746c655f6d6574222c22636861726163746572223a226368617261637465722d3932227d5d7d', 303),
	('4bfe3aa0665e9ae5', 150, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3135302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22726f6c6c5f657363617065222c22636861726163746572223a226368617261637465722d3932227d2c2264696365223a7b22657363617065223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b325d7d7d2c226576656e7473223a5b7b2274797065223a226573636170655f726f6c6c6564222c22636861726163746572223a226368617261637465722d3932222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a312c227369646573223a362c226661636573223a5b325d7d2c2266616365223a327d5d7d', 304),
	('4bfe3aa0665e9ae5', 151, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3135312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a322c22706c61796572223a22706c617965723a65653232666234313735316262383037333632326239343135646131613731616264666330323766653933366538636539643738383334326539636635316236227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a227265736f6c76655f657363617065222c22636861726163746572223a226368617261637465722d3932222c226465636c696e65223a66616c73657d2c2264696365223a7b226c75636b223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d7d2c226576656e7473223a5b7b2274797065223a226c75636b5f746573746564222c22636861726163746572223a226368617261637465722d3932222c227374616b65223a22657363617065222c22746172676574223a372c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b342c335d7d2c226c75636b79223a747275652c22636f7374223a317d2c7b2274797065223a2261667465726d6174685f736574222c22636861726163746572223a226368617261637465722d3932222c22656e657267697a6564223a747275652c2265786861757374696f6e223a307d2c7b2274797065223a22676f745f6f7574222c22636861726163746572223a226368617261637465722d3932227d2c7b2274797065223a2264656c76655f656e646564222c2264756e67656f6e223a225468652054616c6c6f772043656c6c617273222c226d696e75746573223a36307d5d7d', 305),
	('4bfe3aa0665e9ae5', 152, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3135322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226164645f6974656d222c22636861726163746572223a226368617261637465722d3131222c226e616d65223a22546f726368222c227072696365223a337d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226974656d5f6761696e6564222c226964223a226974656d2d313532222c226e616d65223a22546f726368222c22636861726163746572223a226368617261637465722d3131222c22686f77223a22626f75676874222c226b696e64223a22746f726368222c22736c6f7473223a312c2275736573223a322c22776f727468223a302c227072696365223a332c2273636f726564223a66616c73657d5d7d', 306),
	('4bfe3aa0665e9ae5', 153, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3135332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a2273656c6c5f6974656d222c22636861726163746572223a226368617261637465722d3135222c226974656d223a226974656d2d313435227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226974656d5f6c6f7374222c22636861726163746572223a226368617261637465722d3135222c226974656d223a226974656d2d313435222c226e616d65223a2247696c74206f776c206d61736b222c22686f77223a22736f6c64222c22776f727468223a37302c227072696365223a37307d5d7d', 307),
	('4bfe3aa0665e9ae5', 154, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3135342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22706c61796572222c226d656d626572223a352c22706c61796572223a22706c617965723a36353432613531616433656236316637313535306534326630636165356534323331353162363039623162353533343239393037663562316466623963626239227d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22616476616e6365222c22636861726163746572223a226368617261637465722d3139222c22736b696c6c73223a5b22537061726b225d7d2c2264696365223a7b22616476616e63656d656e74223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d7d2c226576656e7473223a5b7b2274797065223a22616476616e63656d656e745f726f6c6c6564222c22636861726163746572223a226368617261637465722d3139222c22736b696c6c223a22537061726b222c22746f74616c223a372c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c355d7d2c22696d70726f766564223a747275652c2272616e6b223a347d2c7b2274797065223a227469636b735f636c6561726564222c22636861726163746572223a226368617261637465722d3139227d5d7d', 308),
	('4bfe3aa0665e9ae5', 155, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3135352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a22736c656570227d2c2264696365223a7b22736c6565705f7374616d696e613a6368617261637465722d3131223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c315d7d2c22736c6565705f6c75636b3a6368617261637465722d3131223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c315d7d2c22736c6565705f7374616d696e613a6368617261637465722d3135223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b362c365d7d2c22736c6565705f6c75636b3a6368617261637465722d3135223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b362c365d7d2c22736c6565705f7374616d696e613a6368617261637465722d3139223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c355d7d2c22736c6565705f6c75636b3a6368617261637465722d3139223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c335d7d2c22736c6565705f7374616d696e613a6368617261637465722d3932223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c325d7d2c22736c6565705f6c75636b3a6368617261637465722d3932223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c315d7d7d2c226576656e7473223a5b7b2274797065223a22736c657074222c22636861726163746572223a226368617261637465722d3131222c2265786861757374696f6e223a307d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3131222c226279223a332c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c315d7d7d2c7b2274797065223a226c75636b5f6368616e676564222c22636861726163746572223a226368617261637465722d3131222c226279223a342c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c315d7d7d2c7b2274797065223a22736c657074222c22636861726163746572223a226368617261637465722d3135222c2265786861757374696f6e223a307d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3135222c226279223a312c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b362c365d7d7d2c7b2274797065223a226c75636b5f6368616e676564222c22636861726163746572223a226368617261637465722d3135222c226279223a312c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b362c365d7d7d2c7b2274797065223a22736c657074222c22636861726163746572223a226368617261637465722d3139222c2265786861757374696f6e223a307d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c226279223a322c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c355d7d7d2c7b2274797065223a226c75636b5f6368616e676564222c22636861726163746572223a226368617261637465722d3139222c226279223a302c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b322c335d7d7d2c7b2274797065223a22736c657074222c22636861726163746572223a226368617261637465722d3932222c2265786861757374696f6e223a307d2c7b2274797065223a227374616d696e615f6368616e676564222c22636861726163746572223a226368617261637465722d3932222c226279223a302c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b332c325d7d7d2c7b2274797065223a226c75636b5f6368616e676564222c22636861726163746572223a226368617261637465722d3932222c226279223a322c226361757365223a22736c656570222c22726f6c6c223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c226661636573223a5b352c315d7d7d5d7d', 309),
	('3377c9ad3ae2eadf', 15, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a31352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d227d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a226e6f74655f6172726976616c222c2263616d706169676e223a2230373433633661333966326534356137222c226669727374223a387d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22656e74726965735f61727269766564222c2263616d706169676e223a2230373433633661333966326534356137222c226172726976616c223a7b226669727374223a382c226f6e223a22323032352d30332d3132227d7d5d7d', 310),
	('0743c6a39f2e45a7', 8, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2230373433633661333966326534356137222c22736571223a382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2273746172745f73657373696f6e222c22706c617965645f6f6e223a22323032352d30332d3132222c22616273656e74223a5b5d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273657373696f6e5f73746172746564222c226e756d626572223a332c22706c617965645f6f6e223a22323032352d30332d3132227d5d7d', 311),
	('0743c6a39f2e45a7', 9, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2230373433633661333966326534356137222c22736571223a392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2261646a757374222c22636861726163746572223a226368617261637465722d32222c226669656c64223a2272656e6f776e222c226279223a332c22726561736f6e223a22746578743a38623832626261376530383439666138633632636637623665303463653439393137376131376338396333383762363465663530303338356634656330636366227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226e756d6265725f61646a7573746564222c22636861726163746572223a226368617261637465722d32222c226669656c64223a2272656e6f776e222c226279223a332c226d61726b223a2272756c696e67227d5d7d', 312),
	('3377c9ad3ae2eadf', 16, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a31362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d227d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a227265667573655f686973746f7279222c2263616d706169676e223a2230373433633661333966326534356137222c226669727374223a392c22636865636b706f696e74223a2264656c7665626f6f6b2f303734336336613339663265343561375c6e395c6e74396b32616b436d36786830652b5351784a6f516b4a6755724e723938416e597a59644c775971634951513d5c6e5c6ee280942064656c7665626f6f6b2f30373433633661333966326534356137204a4e3363446830466c47744550337535373343733030736c50487a4b43395276724b776d4939766e2f446b7862396557687679614f382f6d5077434a48554b4d6c312f717a5944535649314966614e666c2b5a30446767427167513d5c6e222c22736f756e64223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22686973746f72795f72656675736564222c2263616d706169676e223a2230373433633661333966326534356137222c22666f726b223a7b22736571223a31362c226669727374223a392c22736f756e64223a747275657d7d5d7d', 313),
	('93b9c172ec6018e2', 134, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3133342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226a6f75726e616c222c2274657874223a22746578743a34346230346464623538663961623265326333613265613435383765356537326439306266373063633834623063396361613365643238303236666632643734227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226a6f75726e616c5f7772697474656e222c2274657874223a22746578743a34346230346464623538663961623265326333613265613435383765356537326439306266373063633834623063396361613365643238303236666632643734227d5d7d', 314),
	('93b9c172ec6018e2', 135, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3133352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a227365637265745f726f6c6c222c2264696365223a22326436222c226c6162656c223a227365616c65643a61383137383536323966663434313561386430333136656666646337613932343437323336646139666636323262623466386663316666373736323138303331227d2c2264696365223a7b2273656372657423326436223a7b22736f75726365223a22736572766572222c2264696365223a322c227369646573223a362c227365616c6564223a227365616c65643a35306362313266336333383430643564623035366638393933373430343137633333343834613934393236363564366535646330376263383361313334646638227d7d2c226576656e7473223a5b7b2274797065223a227365637265745f726f6c6c6564222c22726f6c6c223a22726f6c6c2d313335222c22726561645f6173223a22326436222c226c6162656c223a227365616c65643a61383137383536323966663434313561386430333136656666646337613932343437323336646139666636323262623466386663316666373736323138303331222c22726573756c74223a227365616c65643a35306362313266336333383430643564623035366638393933373430343137633333343834613934393236363564366535646330376263383361313334646638222c2264696365223a22326436222c22736f75726365223a22736572766572227d5d7d', 315),
	('93b9c172ec6018e2', 136, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3133362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226a6f75726e616c222c2274657874223a22746578743a38623264346564323165656233393663303461643338363030616666616437663763633036656438393135646265383735633939383565316532646136343230227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226a6f75726e616c5f7772697474656e222c2274657874223a22746578743a38623264346564323165656233393663303461643338363030616666616437663763633036656438393135646265383735633939383565316532646136343230227d5d7d', 316),
	('93b9c172ec6018e2', 137, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3133372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2265726173655f74657874222c22656e747279223a3133367d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2274657874735f657261736564222c227465787473223a5b22746578743a38623264346564323165656233393663303461643338363030616666616437663763633036656438393135646265383735633939383565316532646136343230225d7d5d7d', 317),
	('93b9c172ec6018e2', 138, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3133382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2261646a757374222c22636861726163746572223a226368617261637465722d34222c226669656c64223a2272656e6f776e222c226279223a32302c22726561736f6e223a22746578743a35356266353165663030656236383863333537316438663435653832336264653231336566323361396635373132333638393039353461313763353130383638227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226e756d6265725f61646a7573746564222c22636861726163746572223a226368617261637465722d34222c226669656c64223a2272656e6f776e222c226279223a32302c226d61726b223a2272756c696e67227d5d7d', 318),
	('93b9c172ec6018e2', 139, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3133392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f64697370757465222c22656e747279223a3133382c22726561736f6e223a22746578743a33303232653537383032356435633665356637353137613332383366383132616132363061373939633163616332343333363038373032393931313235366163227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22646973707574655f6f70656e6564222c22656e747279223a3133382c22726561736f6e223a22746578743a33303232653537383032356435633665356637353137613332383366383132616132363061373939633163616332343333363038373032393931313235366163227d5d7d', 319),
	('93b9c172ec6018e2', 140, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3134302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2272756c655f64697370757465222c2264697370757465223a3133392c22757068656c64223a66616c73652c22726561736f6e223a22746578743a33656265323236653436373530396132643362393563623737633639653763623332623930306566633234343961626463336436643133363936353539376436227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22646973707574655f72756c6564222c2264697370757465223a3133392c22656e747279223a3133382c22757068656c64223a66616c73652c22726561736f6e223a22746578743a33656265323236653436373530396132643362393563623737633639653763623332623930306566633234343961626463336436643133363936353539376436227d5d7d', 320),
	('3377c9ad3ae2eadf', 17, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a31372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d227d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a226f70656e5f61707065616c222c2263616d706169676e223a2239336239633137326563363031386532222c22656e747279223a3134302c22726561736f6e223a22746578743a66306534646538666262316636663936666363383264363536626662386264343330396561613034396563373337333131666137373531373330613938376130222c22636f6e6365726e73223a5b3133385d7d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2261707065616c5f6f70656e6564222c2263616d706169676e223a2239336239633137326563363031386532222c2261707065616c223a31372c22656e747279223a3134302c22726561736f6e223a22746578743a66306534646538666262316636663936666363383264363536626662386264343330396561613034396563373337333131666137373531373330613938376130222c22636f6e6365726e73223a5b3133385d7d5d7d', 321),
	('3377c9ad3ae2eadf', 18, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a31382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a226f7267616e69736572222c226d656d626572223a317d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a2272756c655f61707065616c222c2261707065616c223a31372c22757068656c64223a747275652c22737472696b65223a747275652c22726561736f6e223a22746578743a34613663633663313761623663656236613634623164396434343736353864303861363966353462366236386366623139623430303633666564653735373532227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2261707065616c5f72756c6564222c2263616d706169676e223a2239336239633137326563363031386532222c2261707065616c223a31372c22757068656c64223a747275652c22726561736f6e223a22746578743a34613663633663313761623663656236613634623164396434343736353864303861363966353462366236386366623139623430303633666564653735373532222c2273747275636b223a7b22736571223a31382c22656e747279223a3133382c22726561736f6e223a22746578743a34613663633663313761623663656236613634623164396434343736353864303861363966353462366236386366623139623430303633666564653735373532227d7d5d7d', 322),
	('93b9c172ec6018e2', 141, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3134312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22667265655f726f6c6c222c2264696365223a223464366b6833227d2c2264696365223a7b2266726565223a7b22736f75726365223a22736572766572222c2264696365223a342c227369646573223a362c226661636573223a5b362c312c312c315d7d7d2c226576656e7473223a5b7b2274797065223a22667265655f726f6c6c6564222c2264696365223a223464366b6833222c22726561645f6173223a2234643620286b656570207468652068696768657374203329222c22726f6c6c73223a5b7b22736f75726365223a22736572766572222c2264696365223a342c227369646573223a362c226661636573223a5b362c312c312c315d7d5d2c22746f74616c223a387d5d7d', 323),
	('93b9c172ec6018e2', 142, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3134322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22756e646f227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22756e646f6e65222c22656e747279223a3134312c226261636b5f746f223a3134307d2c7b2274797065223a22656e7472795f72657669736564222c22656e747279223a3134312c22686f77223a22766f69646564222c227374657073223a5b5d7d5d7d', 324),
	('93b9c172ec6018e2', 143, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3134332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22696d706f72745f726f77222c22636861726163746572223a226368617261637465722d34222c226368616e676573223a7b226c6f6f74223a337d2c22726f77223a22323032352d30322d30312f3033376433393063643465662f30222c22706c617965645f6f6e223a22323032352d30322d3031227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22726f775f696d706f72746564222c22636861726163746572223a226368617261637465722d34222c22726f77223a22323032352d30322d30312f3033376433393063643465662f30227d2c7b2274797065223a226e756d6265725f61646a7573746564222c22636861726163746572223a226368617261637465722d34222c226669656c64223a226c6f6f74222c226279223a332c226d61726b223a22696d706f7274227d5d7d', 325),
	('93b9c172ec6018e2', 144, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3134342c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c226261746368223a3134332c22636f6d6d616e64223a7b2274797065223a22696d706f72745f726f77222c22636861726163746572223a226368617261637465722d36222c226368616e676573223a7b226c6f6f74223a327d2c22726f77223a22323032352d30322d30382f3030333034313861323738612f30222c22706c617965645f6f6e223a22323032352d30322d3038227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22726f775f696d706f72746564222c22636861726163746572223a226368617261637465722d36222c22726f77223a22323032352d30322d30382f3030333034313861323738612f30227d2c7b2274797065223a226e756d6265725f61646a7573746564222c22636861726163746572223a226368617261637465722d36222c226669656c64223a226c6f6f74222c226279223a322c226d61726b223a22696d706f7274227d5d7d', 326),
	('93b9c172ec6018e2', 145, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3134352c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22636f7272656374222c22726561736f6e223a22746578743a64616439623562386432386661626466346362383931333165663638356362636463663434633238303133353763356466646663386661366662353134616364222c226368616e676573223a5b7b22656e747279223a3134332c227265706c616365223a5b7b2274797065223a22696d706f72745f726f77222c22636861726163746572223a226368617261637465722d34222c226368616e676573223a7b226c6f6f74223a347d2c22726f77223a22323032352d30322d30312f3033376433393063643465662f30222c22706c617965645f6f6e223a22323032352d30322d3031227d5d7d5d2c2262795f696d706f7274223a747275657d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22656e7472795f72657669736564222c22656e747279223a3134332c22686f77223a22616d656e646564222c227374657073223a5b7b22636f6d6d616e64223a7b2274797065223a22696d706f72745f726f77222c22636861726163746572223a226368617261637465722d34222c226368616e676573223a7b226c6f6f74223a347d2c22726f77223a22323032352d30322d30312f3033376433393063643465662f30222c22706c617965645f6f6e223a22323032352d30322d3031227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22726f775f696d706f72746564222c22636861726163746572223a226368617261637465722d34222c22726f77223a22323032352d30322d30312f3033376433393063643465662f30227d2c7b2274797065223a226e756d6265725f61646a7573746564222c22636861726163746572223a226368617261637465722d34222c226669656c64223a226c6f6f74222c226279223a342c226d61726b223a22696d706f7274227d5d7d5d7d5d7d', 327),
	('93b9c172ec6018e2', 146, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3134362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2272656e616d655f706c61796572222c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765222c226e616d65223a22746578743a62623336656136643937363331353239363662366539613433396264653033303533363763656662366233393261633561343133643137353739363064343132227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22706c617965725f72656e616d6564222c22706c61796572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765222c226e616d65223a22746578743a62623336656136643937363331353239363662366539613433396264653033303533363763656662366233393261633561343133643137353739363064343132227d5d7d', 328),
	('93b9c172ec6018e2', 147, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3134372c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22726574697265222c22636861726163746572223a226368617261637465722d36227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a227265746972656d656e745f6368616e676564222c22636861726163746572223a226368617261637465722d36222c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437222c2272657469726564223a747275657d5d7d', 329),
	('93b9c172ec6018e2', 148, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3134382c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2268616e645f6f766572222c22636861726163746572223a226368617261637465722d34222c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226368617261637465725f68616e6465645f6f766572222c22636861726163746572223a226368617261637465722d34222c22706c61796572223a22706c617965723a37396262643737386437353465643261393734366534376530353266613937376566306338393035663065616663383034646537663961363163383936313437222c22666f726d6572223a22706c617965723a33353038343134663866396431393465623030623836656434373363663365366665663765313837396163303731613137353463616466646238373530303765222c227368617265223a38397d5d7d', 330),
	('93b9c172ec6018e2', 149, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3134392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a2272656e616d655f63616d706169676e222c226e616d65223a22546865205765646e65736461792044656c76657273227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2263616d706169676e5f72656e616d6564222c226e616d65223a22546865205765646e65736461792044656c76657273222c22666f726d6572223a2254686520547565736461792044656c76657273227d5d7d', 331),
	('3377c9ad3ae2eadf', 19, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a31392c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d227d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a2272656e616d655f656e7472616e74222c2263616d706169676e223a2239336239633137326563363031386532222c226e616d65223a22546865205765646e65736461792044656c76657273227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22656e7472616e745f72656e616d6564222c2263616d706169676e223a2239336239633137326563363031386532222c226e616d65223a22546865205765646e65736461792044656c76657273222c22666f726d6572223a2254686520547565736461792044656c76657273227d5d7d', 332),
	('93b9c172ec6018e2', 150, 'speed-dungeon', '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3135302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a226164645f646576696365222c226d656d626572223a312c2273636f7065223a2272656164227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226465766963655f6164646564222c22646576696365223a3135302c226d656d626572223a312c2273636f7065223a2272656164227d5d7d', 333),
	('3377c9ad3ae2eadf', 20, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a32302c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a226f7267616e69736572222c226d656d626572223a317d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a22616d656e645f736561736f6e222c22737461727473223a22323032352d30332d3131222c22656e6473223a22323032352d30332d3234222c22636170223a34302c22736561736f6e223a225365636f6e64222c22726561736f6e223a22746578743a38653038623031633833646637336566326362623839333264373633396535633264326337393934363336653065653235363266626564356562316133336637227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561736f6e5f706c616e6e6564222c22736561736f6e223a22736561736f6e2d34222c226e616d65223a225365636f6e64222c227465726d73223a7b22737461727473223a22323032352d30332d3131222c22656e6473223a22323032352d30332d3234222c22646561646c696e65223a22323032352d30332d3331222c22636170223a34307d2c22726561736f6e223a22746578743a38653038623031633833646637336566326362623839333264373633396535633264326337393934363336653065653235363266626564356562316133336637222c22666f726d6572223a7b22737461727473223a22323032352d30332d3131222c22656e6473223a22323032352d30332d3235222c22646561646c696e65223a22323032352d30342d3031222c22636170223a34307d7d5d7d', 334),
	('3377c9ad3ae2eadf', 21, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a32312c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a226f7267616e69736572222c226d656d626572223a317d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a2263616e63656c5f736561736f6e222c22736561736f6e223a225468697264222c22726561736f6e223a22746578743a34373935643561663565613433613261346438623031646162346133363361396139646237316435313935393435653736633430363834653235383430663361227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22736561736f6e5f63616e63656c6c6564222c22736561736f6e223a22736561736f6e2d35222c22726561736f6e223a22746578743a34373935643561663565613433613261346438623031646162346133363361396139646237316435313935393435653736633430363834653235383430663361227d5d7d', 335),
	('3377c9ad3ae2eadf', 22, 'league', '\x7b22666f726d6174223a322c2273747265616d223a2233333737633961643361653265616466222c22736571223a32322c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a226f7267616e69736572222c226d656d626572223a317d2c2272756c6573223a226c65616775652f32222c22636f6d6d616e64223a7b2274797065223a227265636f72645f61646a7573746d656e74222c2263616d706169676e223a2230373433633661333966326534356137222c22636861726163746572223a226368617261637465722d32222c2273656174223a22736561745f633765653032396634663066222c22736561736f6e223a225365636f6e64222c226279223a2d312c22726561736f6e223a22746578743a66353066633566336238306462633131316635336234313966646535396661306262653737303839326131643630656565393034313536613231363563353538222c226e616d65223a225772656e227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a2273636f72655f61646a7573746564222c2263616d706169676e223a2230373433633661333966326534356137222c226e616d65223a225772656e222c2261646a7573746d656e74223a7b22736571223a32322c22736561736f6e223a22736561736f6e2d34222c22636861726163746572223a226368617261637465722d32222c2273656174223a22736561745f633765653032396634663066222c226279223a2d312c22726561736f6e223a22746578743a66353066633566336238306462633131316635336234313966646535396661306262653737303839326131643630656565393034313536613231363563353538227d7d5d7d', 336),
	('4bfe3aa0665e9ae5', 156, 'dungeon-plungin', '\x7b22666f726d6174223a322c2273747265616d223a2234626665336161303636356539616535222c22736571223a3135362c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2264756e67656f6e2d706c756e67696e2f32222c22636f6d6d616e64223a7b2274797065223a226a6f696e5f6c6561677565222c226c6561677565223a2264393363633738623164613064393935222c226e616d65223a2254686520466172204c6561677565222c2274696d655f7a6f6e65223a22555443222c227769746e657373223a2264656c7665626f6f6b2f643933636337386231646130643939352f7769746e6573732b33343534336231312b424d53506258385270534b6947767035354a6d73694d43576a694e4c78754339364e6d4d3434734f34616839227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a226c65616775655f6a6f696e6564222c226c6561677565223a2264393363633738623164613064393935222c226e616d65223a2254686520466172204c6561677565222c2274696d655f7a6f6e65223a22555443222c227769746e657373223a2264656c7665626f6f6b2f643933636337386231646130643939352f7769746e6573732b33343534336231312b424d53506258385270534b6947767035354a6d73694d43576a694e4c78754339364e6d4d3434734f34616839227d5d7d', 337);


--
-- Data for Name: entry_index; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_index VALUES
	('3377c9ad3ae2eadf', 1, '\x0c61399a0392fdaef2340c6ace0b840c375767329befc4d5707a23d875914dab', 0, ' create_league device_added league_created seat_taken ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 2, '\x1abed913012fdca41f3f9dfd4f493e62d459579b906c0e9b6fa4d4389dc977f3fb1234d0f0509885c1ddc57b7d81e8bac26e42c38ba77e04c94857a504b9d07c', 0, ' publication_changed publish ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 3, '\x9b031d611516c0f0ee0eca029d7f01cf78b7b3c88d75e418fc9da539fd48b4c6', 0, ' create_season season_planned ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 4, '\x9069c56074d9bdc6045ef97b8c006a2c51cd57a17ff2fcb3c6b26fe68fefcdaad43ef7e823921f16f3f7ee46b3b8091639dd72c63fc0defce1599ec67aba35a0253da04fda7326365d104fbb1a2394ef539bd591c9b56c6ba42214784a50acd2', 0, ' create_season season_planned ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 5, '\xe8c9971b9553657e237a2f809ace180e5f0a2d958c06f48ee8a2b36daec59a0a', 0, ' create_season season_planned ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 6, '\x14728082340d934a946e97f212afcb6d14b5c41d99127f704127337005cd0a98517fac0cbee184954ab36e0cc9faacf0ab3411d44d0fc0eebbfe72202c4baf15', 0, ' admit_campaign campaign_admitted ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 7, '\xcc1cb47af234385d76f07b3f3b023c5e638ea3bcad224e4d4df7024b4553449a', 0, ' campaign_expected expect_campaign ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 8, '\xd41d22a607e7f68eee07ec85a19d1f81abed1c197941c150f6ce09b78e32fd2631b6d6f2e498cc7525cfb7ab24ea774f96ede6add19a32ab75c7bccd93b300f2bc972ead385369792ad17167b823b117f680dbfca26d352988e0aba3b7503fbd234b02ddf62139b4b58dd8e97bac48359f5c32559fb7b40ba2f61b9332e7282c', 0, ' entries_arrived note_arrival ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 9, '\x11f60d618d74f1e7438f7420643005f68aa4196d3b5eddb0922a55cbc5cb41e8', 0, ' admit_campaign campaign_admitted ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 10, '\x8f6acd5a6a45f24b6d16922a6ced11e2fdff0eccb615b53263733579d91606cccd60a8bccfba2d66dd7836151032cb48b5f87f9d135d2018bd10cf527dfa3e5e', 0, ' entries_arrived note_arrival ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 11, '\x4e36fbce43434c93c5d04fcf8ea8f1a84c87f848c271d7afacde16f9a676f23f', 0, ' entries_arrived note_arrival ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 12, '\x689104c5ba49b8384019a721310e980b1a0bb29ed8c741a6fa28f15e702caa22981c5e11e4bb808254c4e379f438ab217270a6dfdbc6e5f859773792c90ca741f7273f0b32fa624b6209c99f7ff35e4958ba5ae7ca8190b82839e81ae3eb4d80', 0, ' history_refused refuse_history ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 13, '\x913b4fa0b64b1dc2f5e92226dfec2e5d7ae84c0fd1bb1e548cf007d29417b9f7', 0, ' accept_history history_accepted ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 14, '\x7b6c89ac49c77824c1d0aedaed556cb07727c9ad7b930231f31c96557152d4eaee85b9580246f32bbe6b21045ca78f55a5ea1603e88132b6cbd179b0719535e6', 0, ' character-10 character-2 character-4 character-6 character-8 record_standings standings_recorded ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 15, '\x9ec6fc9dd9e513258c2ba5dc71aa3d9f2521dbf94d4f15b6a2a1ee646491fe82', 0, ' entries_arrived note_arrival ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 16, '\x15e2a173c999dfb3b1483c22573c2ae528afe9d12f651db1a0dd83d7b1da87454848716b4a89ce3af69812b6f501f474518c9450d1fe1df58f78d6f1b5a944d6ed0b96d1575f032220e8ec575ba54a6add1622645677a90b4ea822c9a7f139358ecb00ee52ca058a1780eab613a1e6899e6a91cc3173b02bef486678a157e49fe0a6638e4bb88ae7046aa4f91f454bc525f03bf9188db662a9325703d6c48686', 0, ' history_refused refuse_history ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 17, '\xac9dcf704b2eb8b2ef0ee0a624359ce1d783792f4e0e23df32a003bfb972a2ad', 0, ' appeal_opened open_appeal ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 18, '\x792a51b46f31fb6ed97c40adfb458e2c03f0e5bfa2ad5fd905bdf587c93848fa6c573ddd4369d432211db40c53e9598c1e3ba817f3c0d05e4036d82add8a316a', 0, ' appeal_ruled rule_appeal ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 19, '\x35b229b710d9fc225cea250d09e4fdfba5ad128eb4d44e4ee605abab9449d8da', 0, ' entrant_renamed rename_entrant ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 20, '\xba460745af6a6df6e6e41ee4a6134019d69706e789be8b27ad2656cbf601cf2aae889d031d2f88d7fe4044a0e66f9a008bc26e7b096a87f16704a7392249888a6efbe244501af25a591bc7eb9a4b3ca8c6392913142fc71d2252c681f85b90b5', 0, ' amend_season season_planned ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 21, '\x888546a75aa97f3951fc273b55ae5fa073436f9b0d874d8f81e020d2955cc7bf', 0, ' cancel_season season_cancelled ', NULL, NULL, 0),
	('3377c9ad3ae2eadf', 22, '\x82d33d7b2c17164aa5090def880813bcc8337fb5a4a16c75879d804f33b04dbb6334666a4279ce9a392a651a65f9cef8cd26fcbc99cc7c940e9399bb61f20c91', 0, ' character-2 record_adjustment score_adjusted ', NULL, NULL, 0),
	('93b9c172ec6018e2', 1, '\x83a174fa94509582d3b4ae14e99cc54bbcc8629e728f9241c4b8412afbe491c2', 0, ' campaign_created create_campaign device_added seat_taken ', NULL, NULL, 0),
	('93b9c172ec6018e2', 2, '\xe8db1b6847a98fb81e87a41909f498ef6f795c8aa02f72875afa966f128f0ce4c92140f11735f4e735182cc18953d87a7a6c7b0d6a96969341cdadc832848559', 0, ' join_league league_joined ', NULL, NULL, 0),
	('93b9c172ec6018e2', 3, '\x2e801e194ef308ad6d9f08e44c0d9c5e7dec0fbe32051ddd4342b74bf45e69a5', 0, ' device_added seat_taken take_seat ', NULL, NULL, 0),
	('93b9c172ec6018e2', 4, '\xead42d53f6601b201a7fba2880dda771904cad062aef1dd241a0a84ea5fa21d96e21e35c5964e6ccba5a7188ba903b4aa79fb86c44cc3651b9d48b3dced2e026873db9d17a29966523636470b316d9a6cc3296553ca9ca465910ca688893dff4', 0, ' character-4 character_created create_character ', NULL, NULL, 0),
	('93b9c172ec6018e2', 5, '\xc5ae24b8eed23e6a1a98beca76da958264d48faf73f00e2fff5a3c19ac0037e0', 0, ' device_added seat_taken take_seat ', NULL, NULL, 0),
	('93b9c172ec6018e2', 6, '\x9b767c91adfd02c8a1b7210ad358e7fb9a193ec646f6784a9a0d1f2ebcc7dcfc1252550316c32d40e1fa8726fdd0f8e35bab0b6217246fa829e937ba6bc83e8d', 0, ' character-6 character_created create_character ', NULL, NULL, 0),
	('93b9c172ec6018e2', 7, '\x89ee87d30f72d9a83679b6a726f7b658ac9b5fea235c81be09ec95272730c866', 0, ' device_added seat_taken take_seat ', NULL, NULL, 0),
	('93b9c172ec6018e2', 8, '\x4fa47fb42d62270cc2c521b55a5c48d8025783079fabb85aac802451b718f752dd5bedf8af15696bc7938b9490b40a0629e1f91922758f55bcefe0f8026265c7235a42ce3cbc214d996e1d6067a7d19dd9309d595067f46fac8a96c3dfcde71666944f196ab898f9c62a18a2a0a78e408422506f2dacfae8f7cf1b7538f44eae', 0, ' character-8 character_created create_character ', NULL, NULL, 0),
	('93b9c172ec6018e2', 9, '\xbb288fe05624757e95fb2b6bc974b2a3fb8d48fe83e1f60a51140f272f0e228c', 0, ' device_added seat_taken take_seat ', NULL, NULL, 0),
	('93b9c172ec6018e2', 10, '\x52f343567809390ecbf7a9c999d0491c062627d07467ceafebff5d2090ab765e9b8299fb1ff574dadb26a29abc913941f8e21ae1856de96b6be9d1c6e4bd924a', 0, ' character-10 character_created create_character ', NULL, NULL, 0),
	('93b9c172ec6018e2', 11, '\x77f2c7fcd87a1ef544a6d204440b720dda0d0d84a5d409aa5a1273e0e1cc4ddd', 1, ' session_started start_session ', NULL, NULL, 0),
	('93b9c172ec6018e2', 12, '\xe25562836d83fbb862f9758b675b4968e2e9cea64949c18bd2606420ca48b79ce2c0ec33f9c3075818911d42cdd718eee915f2a129a98ef62d0d5a02fce3e86cb26fb263d9826612f271e715247af20af13e88e0918ab71a98caa75f70376697', 1, ' character-10 character-4 character-6 character-8 dungeon_declared dungeon_entered enter_dungeon rerolls_refilled ', NULL, NULL, 0),
	('93b9c172ec6018e2', 13, '\xdddf5d3b2d60a4d5283f731bb704ba138916fbcef3ca2fec53f2bcfdb24b56fc', 1, ' challenge_opened open_challenge ', NULL, NULL, 0),
	('93b9c172ec6018e2', 14, '\xb27f91933485dbb5d95c3453653b9ad862a8f19335ee13019ad5be22a853cff6e86706bf518418d707d0322ba08e9ce4f0eecccbf0cbccafc4838748838c8990', 1, ' character-4 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 15, '\x339ed1f416d7fc63fa96bb13d00220d306c24ca84d4a926ee664c3ea53b3fee5', 1, ' character-6 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 16, '\x2105bf817ef1038aa3a59e8a451abcaf3418085ab74b0c4bcdb35afbad3286b28973c9c6ec93b56f41176c93ceaaab03813a4f63c0de6e01588de973f236578256ed8a933ecffef24ed0e8cc712aee470e42bca11556ee0acb9f8ff4dc9fba9d84df463ff06140c85231d2910c6c282a97e8e5b3f072acbe1cc61714997a4eae50f7e8cfec738def84f6d1016d54652cd76bd19d8b9602c23d95f9d8fc8fb65a', 1, ' character-6 pool_rerolled reroll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 17, '\xe86218aa6abd3c78d79834ee968b7f84a50361951e4aefa704c0a09a2f7940ce', 1, ' character-8 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 18, '\x9bd52bbbae20da2501155273106b7379d09c240574dadce82d5a66c251819d35b69ed20f686c620f68b0a4d9e01907f695a8548142005cd25832a9e4cefcd3ab', 1, ' character-8 pool_rerolled reroll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 19, '\x60ab5fbedb86dd78b6cca0bbfcccabce52e07014a165a54347d2daa01b8a2bde', 1, ' character-10 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 20, '\x598eb63b7985b99a3482d6a97151d1eb8ded3c5632988d4b6b28a6ce86a4b833b12f5df87566469ba27507ee444d0a24bc70be9ceca48a98527460fe84dc96ae8b2abc0acf0548a72d95df892e2942c8b104fa0004cae2a217e5a7b090b5e12e', 1, ' bid bid_placed character-4 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 21, '\x1eceedf8003ca763d0eac4e7484035930c49149e12b4d33471102553a07431f0', 1, ' bid bid_placed character-6 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 22, '\x56eb5e7cbacaf894b7d7bc642ab5d6bb51375434c23bda22aa033530e9e948c52995af9c723f152512ec7402aeaeeb1cd2f791195c87547be12187edf36693a6', 1, ' bid bid_placed character-10 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 107, '\x4505379a987ef6a776794108edb76217e804c3a7afdd08a6509fbfc6eeb36192', 2, ' character-8 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 23, '\xed997cec44d205c44855bd0d28ddc81f5c906c58fa2474ecb7ba995c46dda26c', 1, ' challenge_resolved character-10 character-4 character-6 character-8 resolve_challenge rewarded stat_die_lost ', NULL, NULL, 0),
	('93b9c172ec6018e2', 24, '\xa3f2ab8c85f72503abf6113c9e80c504c25bcc766990b24ac92990c2a17dc8959da18265b175260f48eb6262c9996b1848c946344f566943cd0dcb593f8241d05d4d9ed3d4c3bf1c1652241d84a0914763ca13dbee9c28d704a555e0e9d7842e001f305360baa544eb351aca7c0e44dfe4ff920edf2c2a6f9afae36503043abc', 1, ' challenge_opened open_challenge ', NULL, NULL, 0),
	('93b9c172ec6018e2', 25, '\xbf3a967bd50c47c36cd44bdeb319cc066dcf9a10ad576d75df1e8a66b2c68723', 1, ' character-4 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 26, '\xc05b1e69beb47086c750232e9c80f65d7a7c7087d0ef63f38e74392e190c1a628c1b85b9b7e7a6754e7a9c54911fc6cd4639df15697cc6d82c1e80b0f967d002', 1, ' character-6 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 27, '\x1ece9d421bf84fa9f0f3f0f4efe2b3a701483787e7a26efaf33c1614c7837874', 1, ' character-8 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 28, '\x63d34e94f94f21fb340842e39aee69c2f5c720c88eafa555a7c060cd324968ab58e660f01ed69baa01f5d262ccb7be86f1ed3f5ac340c41c1fad8dd512d2165717cc187db13d5d7fc2bcd42f68e0272cf23d924b35c27b75570df28c69873db1', 1, ' character-10 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 29, '\xe7b382e7cb7020bfd55a73c16482cf4aeff4621d55a19176fd8f9f330bb92559', 1, ' bid bid_placed character-4 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 30, '\x68297c8cbd9a94714db7c8bd633bbac531f624afdb89ae7e60bb558528f0046146dc048a86c071253d5c21712d01f18f9cc26324f3fb0d8028da60a9a848bc8e', 1, ' bid bid_placed character-6 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 31, '\x387348cb65794e2b9918076ed873368457c584ac31797515c36a6e7001f1a944', 1, ' bid bid_placed character-8 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 32, '\xece8758fed66579f73d694294255c4921b96e129b9580a939ebb5e2dcbceb34f4259bfc1f60f7be4d4df95ab291467eab6af0536fdd9cfa5bf59f4cdb7e92e1ba781f2087a94a97eeb0a9e2c8e0368c3a1ff649d8dbde7e7052ef7218239f4972346ab3c6c1780f8a5046d527d6c15d87d5365b6abbd025ba12f3f102cfbb3afa26141aa5d95538c130464d83685ed80dfdc939555b99073d3cf31ed7b2aef3c5d67c777740f0292b7f802fffecd0a805e107393b3753f62bf6838921af8721d', 1, ' bid bid_placed character-10 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 33, '\x233113ee4595d59a4e9955398ef4a139a487f7485bc3d274aa5f0dc9201eb555', 1, ' challenge_resolved character-10 character-4 character-6 character-8 consequence_narrated resolve_challenge rewarded stat_die_lost ', NULL, NULL, 0),
	('93b9c172ec6018e2', 34, '\x2064538dc4a97ac9d739fa6b5e2fbf060b76399e84723905a63c252164987ac5c58cf09bec6ed412ff2249e40de2c60e2e819752ddb104d44bc3c7fa48e3de00', 1, ' challenge_opened open_challenge ', NULL, NULL, 0),
	('93b9c172ec6018e2', 35, '\xb6ee20b4971103bf52c1caf2f48f35754f49ab5d1a96200b6d0c5d168d202396', 1, ' character-4 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 36, '\xd17236f6bf07ee032c33a723dd087e398521965dbc9f58d5b56f705d9e6c1348c4737ce7bf18da8d613a81a7526af000b8e62b12187a2ed6af3494263c6a314935563927a3357b66da338d0ad7aa97e46b0436b56d19b31f6c7aa87f1e615ae0', 1, ' character-6 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 37, '\x71fd8f21ad18d4dd7ce88681beee7c511188fb4f641d1a9d28a2cee938095e25', 1, ' character-8 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 38, '\x7b3c40895e9b7d19d3959b56e8503b533aa7ef926e49acdf48fe07244f93556a77078e79081a7106f4df19d06ace6a30b991ef367fa5fcc2c59054bb73aa38a4', 1, ' character-10 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 39, '\x4de613c9749196aa8dc75a8aa0d900667618ee43d6dc1778889db8b9be9df398', 1, ' character-10 pool_rerolled reroll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 40, '\xb251b5190cfc4d05116c45f2db051dfa3619a0a2e7405dd7841146d3881fe1027928658a7eddc5963791c8451444f53396845591e0b1d84939f72392540943212911ba79a7e58cd2aa527f91e6addfd5eabb0c1e56a81dda8a0ae1ab4bc101cd4ea83bc0563f3440cb570173f370d0f7bd47912207b80922cc99ec4043d99e47', 1, ' bid bid_placed character-4 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 41, '\xc30b2ce9a0972f0a8e26f1b02994aeb7b3d9d3b1ad02c419e3e64728379eae40', 1, ' bid bid_placed character-6 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 42, '\xefcc01886ff329698ad9a65a888449b5184146aaed41d1dad2275de32b6f63246946d7dc095598be98149181e6112af6646a9936dbf66c12a49cf6447d99cdb0', 1, ' bid bid_placed character-10 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 43, '\xa0323c06eb8a6b89b0f94ea32eec4c65db055e832ac6f54302f127c72bd6f94b', 1, ' challenge_resolved character-10 character-4 character-6 character-8 resolve_challenge rewarded treasure_gained ', NULL, NULL, 0),
	('93b9c172ec6018e2', 44, '\x8994107a4623dc82cec9d7922772fb49e7deb7e96f33756a27c0b4396ca84487acfd20380f9d6ce3888aa66dadb23473de2204cf35406ba01514ecbe4b7a15e5126f4edb555c6e816078b28bd1f83b09e81f632c93fca9a0dd7d8279cbd39b47', 1, ' challenge_opened open_challenge ', NULL, NULL, 0),
	('93b9c172ec6018e2', 45, '\xbc085f28e84a456091209dd9afea57777def9463d79f49ef31e0f25df2ec8c52', 1, ' character-4 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 46, '\xba78366672de2fd09f1f6af66c5c5da0a23ee93d7cede30f43be8dcef79b7f5c3ed497c020e36915e0ab1281c6f9db8acd058751d0f4ffdb6a11d8e2806c2740', 1, ' character-6 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 47, '\x544c2604d154a357a62331d97f3d738128baa31436bfc2ae4e0f09847b40038f', 1, ' character-8 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 48, '\x200505a42cf5c2db49570ce79f00a62664b3f05cbb8356efdd6afc1da98c1aefc9b1e12ffcc745cb1c17b4f1b463ab5894e4c872c04d3870955c1c2f4d253b1f80a2646750252bb117a2f0b26afa0dd5cff1cb3307ac9aaf471c6549f7d543250c469461cf75a7478e5543110a5adb43b6234cd17560ba3a051c9c83462d397f1a2c2740dc4ba60e493fca1611826ec3b5480129117f1cd774be60dcf56a2d3f', 1, ' character-10 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 49, '\x16e70382a15166fa489316cd3f3520717a14c57bc22123725d17b1b22a177ed3', 1, ' bid bid_placed character-4 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 50, '\xbdbf11db288cbe6636ce67810439bab13cba5125fe99f9c7708a9b84c7d9f530793d5a7a081e3805b2b7dc4d940534b187598281a2c7806ab1ef0c58d07169d4', 1, ' bid bid_placed character-6 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 51, '\x81370984292243a1825793adca521ea175aadbb3cffa8f8d5537f044851f258b', 1, ' bid bid_placed character-8 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 52, '\x92715d853157d0f96c0fb2f3fbd1370c4fefbbb1af2db727d0ef7de42f9e276a21d89914dd0f73ed2a37411fa46e1570e599e4fd5261a027d2b505d4e39b9a97226c40a6087219e924b3fd355eca22ea78ae92de6b061a5d2b48877f0f5fec3c', 1, ' bid bid_placed character-10 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 53, '\x4c6297a71313cc346ece850ebe7af9724202e0f2532575e78a452d08b36eb5fb', 1, ' challenge_resolved character-10 character-4 character-6 character-8 resolve_challenge rewarded ', NULL, NULL, 0),
	('93b9c172ec6018e2', 54, '\x9e5c3cf551ef3d6bc8a06ef60ac2200ba7aab6fbb525df7efeb14cc8815ee03bafa91104b5459e5d3c8d20f3e8b46a31c0a4cbcd4342c9f396c15740ec139318', 1, ' bond_broken bond_described break_bond character-10 character-4 character-6 character-8 loot_moved ', NULL, NULL, 0),
	('93b9c172ec6018e2', 55, '\x19ac838272f914717db5b3a5c2a08c106097aa4115e7bb8118194d9c6f0dad1a', 1, ' character-10 character-4 character-6 character-8 dungeon_finished dungeon_reward_paid finish_dungeon ', NULL, NULL, 0),
	('93b9c172ec6018e2', 56, '\x63410cc0f27e91b62fba79689e7e6290917ac5545af0b635a216bd781b9eccdc789bf8774030bd033ef744d2bb6804d5ea078476f8d8124c067b5b23507c1eb1fc2bf99b53ee232c4a4fd0207f4e0a6781057d9ebaf16dc1cede6e96f512552307b2fdf60f162793ac288c9a3ca785541a6c48a45af3cb324babdd6ed104cc33', 1, ' begin_recovery character-10 character-4 character-6 character-8 dungeon_left recovery_began rerolls_lapsed ', NULL, NULL, 0),
	('93b9c172ec6018e2', 57, '\xd022bd0333755c3349fc2bec56449f55c798d2390f468b27131478456656f284', 1, ' betrayal_reported character-10 character-8 report_betrayal ', NULL, NULL, 0),
	('93b9c172ec6018e2', 58, '\xea1f7a37d0a1b84906140f3b7f574458785ff8d3cdc4f1c584bea1df5b3ddefa64d5b7eb445914c0082d82f77a8aae80d7393a4b0318e81cb69a89607bbe9a39', 1, ' character-4 character-8 stories_told tell_stories ', NULL, NULL, 0),
	('93b9c172ec6018e2', 59, '\x2bac5f23ecaeaae55f27c4323b8f30d42b240e409fc378aff631304f0ea11053', 1, ' character-10 character-6 stories_told tell_stories ', NULL, NULL, 0),
	('93b9c172ec6018e2', 60, '\x378717dc10c2362cd77a1b13b846ad20b9d008d215f384e93c6169a0befa9ac720144e4a6c5b43718feacdb105ca8a395b616d3bb00d03f80602a2ebc497e961d76e1873a05cc8fb0d7151b757f2642057f566a61f9f0280e92ee78b232aeb80', 1, ' character-4 character-8 stories_told tell_stories ', NULL, NULL, 0),
	('93b9c172ec6018e2', 61, '\x6b02798d826ef581a93d6e0c8317ef0fd4c9805d73cc1b3c4282ed8ec70ccf13', 1, ' character-10 character-4 stories_told tell_stories ', NULL, NULL, 0),
	('93b9c172ec6018e2', 62, '\x7f786b4a9569424e5a5b4100970923de75d7868449cae991913fc60233148275bac150dad710a9ab9cf636ec8f1590c8ebb32be53fa5797ce3250bb256d0e113', 1, ' character-4 heal healed ', NULL, NULL, 0),
	('93b9c172ec6018e2', 63, '\xdc9caecd5f06d87e49687f3bd35ecd24932de5ea7bb6e2994ef7e6a12ebd24ac', 1, ' cache_loot character-4 loot_cached ', NULL, NULL, 0),
	('93b9c172ec6018e2', 106, '\xb699aed1cb202a51b7bf7ffb116f9b36f7137bae442341e9364bc7e07b5a5079757456c5ac46d1f6cc95d29fc1b5daa6393ee6e49c5a71117c10b81e8460d995', 2, ' accept_offer bond_reroll_given character-4 character-6 offer_closed pool_rerolled ', NULL, NULL, 0),
	('93b9c172ec6018e2', 64, '\x138d48b1312df0f8a07cd9ae8e023ecd4634076c0cac1e51d83fee8fc5a4fdf12093abba9af9efc27acd9a0baf820f68aa19d2039a30edb2173ecb5d7a301553adf46124859d8f9de2e51586eebf84efd24cb5d0f3b1aa59042cbf6e71e689563761f9347775bea39bb73d3525ae9e10b91cbdd38fcaee57c704d55e021f30b3c0e75892e709391e2c3e14199754333e9c9406396b205cd6285d1f739b14dd61eaf26450311deb2c5418c4b2aa7f943690fabe5a30dbd8a9a8242ff6b45d4a17feafdef8282cb75ae95296256207eaf2014406660bc131cbe8f56695137eedc3', 1, ' character-6 heal healed ', NULL, NULL, 0),
	('93b9c172ec6018e2', 65, '\x4c7fc559a459d72cffb545dfe8d9f88bedb08f2895d36b9acf854034ccd29569', 1, ' cache_loot character-6 loot_cached ', NULL, NULL, 0),
	('93b9c172ec6018e2', 66, '\x88473e22081a1e8390378414413dc1ae7d1a29b1b1b3fe2f5420224d348b7a668b2cf2c59c00a8104e7b72677b59b13ccc640102312ef4cf6a113ed4453a0584', 1, ' character-10 keep_treasure treasure_kept ', NULL, NULL, 0),
	('93b9c172ec6018e2', 67, '\xf8f72f2396e9f7cfe362b83b5c75dd8fcfeda5148d766d9421c0fca0d4bf2fa6', 1, ' buy_renown character-10 renown_bought ', NULL, NULL, 0),
	('93b9c172ec6018e2', 68, '\x95b251bea2b8561770145f170d63fc693e69e94e0c23896ff4001f87350fc7cb6a28e0b7920bfa625972ab3d4b4d5905582794c11888f0a9574338e6c1228fa6c28b5cc2d157c90b0615f7104522c9ba2945b30ec02dcadfaf7e59738d264d23', 1, ' cache_loot character-10 loot_cached ', NULL, NULL, 0),
	('93b9c172ec6018e2', 69, '\x2ee0b81ad13278b2d90fd9bd97312f1c233f8719ee7ff8859cdb215740fbaa27', 1, ' end_recovery recovery_ended ', NULL, NULL, 0),
	('93b9c172ec6018e2', 70, '\xc2f189b66352cc5ec10e5c57d63721bcd61d6364e66cea3f454d7a8f1993eeb4876ebafe0eef519b70f7c4529f90ca065e5eb559f3ace63b285aed4859af66b3', 2, ' session_started start_session ', NULL, NULL, 0),
	('93b9c172ec6018e2', 71, '\x4790abaf384a46f4b49d1c2bcf9ccddbbe500658bd135cc6193359ee4b151e52', 2, ' character-10 character-4 character-6 character-8 dungeon_declared dungeon_entered enter_dungeon rerolls_refilled treasure_lost ', NULL, NULL, 0),
	('93b9c172ec6018e2', 72, '\xdac62daf2241e536aea3c6ceaaae4f1e543eed3d3d4a1f6bb42761781da1f2d91b11b797a5732d9a8cc113a6c90649b8031ceb2596b437f891e75fd3c32c9e744f4432fe67b993b6c5379e04f6985c65fe875938a612217976f815160c0444c3bc1eed8657a6df0cc1047d46be8b61315393c00a186cc698a86c0dd5d609096d', 2, ' challenge_opened open_challenge ', NULL, NULL, 0),
	('93b9c172ec6018e2', 73, '\x3105eb3031bea1c8d25a0e35d0580a8153fb6fe930d5b4b610506b663cb46efc', 2, ' character-4 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 74, '\x5446c0a91069916c91711ea75b37f410f0feab08d4d6e3a805b243904ac26be8233b7a43a9849e046a7c3e79eac539685bbb1ff32630a5a1e6eb54f2f9db97cf', 2, ' character-6 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 75, '\x68bf14a36630774b846d8c0088d03c80644a83e609b889fbe3e9986c62d63278', 2, ' character-8 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 76, '\xb72604cdff9e7c85ca588693b97c5b59a12a71ee26e80aba291a66f4b75ad2ac9ffce825a12f4a7c8a1f7bd9d73cfcb929b23636371388a23f4d09a5efe3918a3512134ec309018b8136d4d5d7432bacc360d2616f28cad1bc334663f707dd7a', 2, ' character-10 pool_rolled roll ', NULL, NULL, 0);
INSERT INTO public.entry_index VALUES
	('93b9c172ec6018e2', 77, '\x3c9fd12c0d4e12480314a036b7f627874db59da2e2f2ca0235c7925536711978', 2, ' bid bid_placed character-4 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 78, '\x19f2793ec66ce694c7e1a5e1c1cffe67eb433ec27e119f3da360b9168a455b0a03dd833602f92a5d10010bd720472b30f58f2ca232a588944e04eaddf5154fe6', 2, ' bid bid_placed character-6 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 79, '\x579f720d11fdd7c59dc084f2b1f8749e8b71270ee362b49a28928a772926b379', 2, ' bid bid_placed character-8 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 80, '\x72eb15c2e5ae95b981dc3f8d509c428acfdea414e0e2a22866849126b4a4330bd4198a42345ba156800766cdec41e49e2ac99a2d2c48bd0183201c72b10e1ee725077270b8d633d7649053b3b2532e2b599c1388fb366604495e112baf90ca0bd1c77a7304d4ea874373cc9da30e6f612867db39375a1511eb9f705368e152df461857217c928d6e3b8359dd28f07180b39e1fd36ed22dc29336d0eba6911a05', 2, ' bid bid_placed character-10 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 81, '\x9eef190b114bd54fa08452aa50289e881679cb19b9e04e016e054f310f7dfe2c', 2, ' challenge_resolved character-10 character-4 character-6 character-8 consequence_narrated resolve_challenge rewarded stat_die_lost ', NULL, NULL, 0),
	('93b9c172ec6018e2', 82, '\x18cb5f1ce6cc814549407992c72b9881bc304359b101dc64c865058c7baa71570f1770c2dcf16fcf80e875f82884c9f85a2aa0f71773a541fee1d5cfe751d972', 2, ' challenge_opened open_challenge ', NULL, NULL, 0),
	('93b9c172ec6018e2', 83, '\x5b06600fbd35df21252b33e9c4f30cbe981e9cf9b2b93ec7b9d0f211fc503c6f', 2, ' character-4 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 84, '\x607dfab4d44f00b849964efb4d446e60b588598cd99aa0cbfb796f6c17ae6bb507478b96cee1e33bc43bb8b11dbe5a37dd4554ffd32e0023028b56dfed173a73cd9ec6fb10eb3e71a3f2ac5454b7294c3fd8ed3b9cb954974e245987c7605791', 2, ' character-6 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 85, '\xc8c35deecbd6c4ffee976a77c07a223e32930f18a5c4dd0d642b8792e3560d45', 2, ' character-8 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 86, '\xf543ad22e3336d0be97ca9533c9809f368db1d8b03b91ab956fe172ec585893ae3bd8819da6435a877faba2d51542e6448dd100e1b18cca4360cb4223f45031f', 2, ' character-10 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 87, '\xf3b448dbd99661200fb4f66af040ac9628b1610d3fc73b1e916e2e517c621b98', 2, ' bid bid_placed character-4 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 88, '\x775f9d004f1067b4d0e8e6a62485167e2f5c612066efd79437f8116c890998ac3233cbf9981cecaf4437e86e5c0f6cb8b92e049c4ba26839e7e2995b19a68e9e3acf0147a492010a7170f1a70df0cbccd6b5792285ffb37c8cf00739f1d6e2880cb869a6980be2b9dde349bbe2e2bdc356e26b36f0bb9cf6670d4fbd13e7b718', 2, ' bid bid_placed character-6 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 89, '\xed61634041b1c27d50208221832331ea9108609d4baab1a6109faba04cf98869', 2, ' bid bid_placed character-8 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 90, '\xd496a318a99902ccd1c18652e56cc9a52cd0690729b9cd146d75e1d51e07fe210172778106b06c3d33be7fe7681861a2240240e5d371ffbe6b91daf814baf015', 2, ' bid bid_placed character-10 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 91, '\x0c2ea5adfe991d3ce9acde179395874eb91ff0c6cca2296bc67b3b61eb0c81c1', 2, ' challenge_resolved character-10 character-4 character-6 character-8 resolve_challenge rewarded ', NULL, NULL, 0),
	('93b9c172ec6018e2', 92, '\xb0797dc540398f995c3cb58e21695f06a75395d9310f9031f3f4b77737c8cec6f0ed3bee1c592e99af155b3db6aa299dcd5a0b0c1196ade0fcbc860621119dae617e752fb7078b2b6d174cc1833c90a98ab09b86adef4d60a0f0d32724486313', 2, ' challenge_opened open_challenge ', NULL, NULL, 0),
	('93b9c172ec6018e2', 93, '\x1e6a50e1b7c3c311ed9557eb6c9f2957caf176a08c8169de6bda4937fd8c7090', 2, ' character-4 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 94, '\x19b257c4008f6eb1a2d200b452cfc4789f5a3ff6189a98db343e3026481301769c3f3bb1c37f0f9aad2f643c215f397d03c71121ef061bf8f7783ae23a143fc9', 2, ' character-6 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 95, '\xa336acdf745437166ffe6dad739179e9d781e63b7254e1d265eeae4caee4afe2', 2, ' character-8 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 96, '\x7fac3dfacfe6e13f0abfa13c258da9787845543d384762604069847db676e78178261346878d6ee8a12d138b96093bfc2a9c558b1786fdcf4a3b056055e273be3c2f8b2055fd527cf32b982545973e99385246dc353ba8a4e8a613613f4026fb70c3fe572d39c195b7a5ede76d906fe2e3e8251c6cde4105c90c1110d533af419b3e0fda6be763fe408691370254c73b47344775cf98cd870d00a42f1ddb4579e2e8e947a06a9da3638ab094fb6e4bf6cdefc3db691b9e23b0b66dae3591703f', 2, ' character-10 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 97, '\xee4266cc5ecc6a19a0c52b14eeac23905832f93a3c967eaa96ded1a8f9a9b690', 2, ' bid bid_placed character-4 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 98, '\x1811bd3297524c728dd22800f35f8e31a26139f3b807a5f4e786c91f51f592c3a9b6b7109fe9e36bdde6a069017f295210580426bbc866996f6f54c7ad0668d6', 2, ' bid bid_placed character-6 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 99, '\xacc8fa2ec8aae9875ae9e648e739f473621f039fbf82b94f7e3c5855ebb14ab7', 2, ' bid bid_placed character-8 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 100, '\xaaa7be5a95128d784eabd3101a927e6f0a189a0e0602ad0c2ca81b85123638f8e26b464e67abe2a70f3750aa28aa246ee8c9f6b8827b8b1995d4ed31e93d728806cf4e4e0e0ffc48dc8a6bc9618c1a6678a7fd6f8400f7b9a86e3205d41fb43f', 2, ' bid bid_placed character-10 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 101, '\x752b0368f62513e71ced6cac630f41575205cc07e26cd83faf15cbbc38a36a90', 2, ' challenge_resolved character-10 character-4 character-6 character-8 consequence_narrated resolve_challenge rewarded ', NULL, NULL, 0),
	('93b9c172ec6018e2', 102, '\x9518fd7e9343e342a897429aa236093a477db61d3dbcbe5f311b8c6412728eeb3267e1fca1c5e5a8d4b3679041e8d5faf675677f2c87a15e59b78c7f1bea44bc', 2, ' challenge_opened open_challenge ', NULL, NULL, 0),
	('93b9c172ec6018e2', 103, '\x4f7fa3795cd1d323d91e2fb53fe698899b847abacab278fd66a38839ee449eb7', 2, ' character-4 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 104, '\x42abe5a8b140df23076bf3750fff62276ae158928f2de925792110b30c190ca5963b220eca936f96c1f6cbbdd707c7f2f9db00282b04c1c27075579129565f3f7fc20571ec4185ac9b8b9981c8dec1e7720a7dc23134375522f67f8f86bac53ffb891c8b200c0c15fca08237c5815d8c71a19ce8555c41386fa8af03c7b89fa6', 2, ' character-6 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 105, '\xc772d5bd772ef758dd0006cd0a3e8b8e2cdd86fe30e28010cf0cefeeab7b0f71', 2, ' bond_described character-4 character-6 offer_made reroll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 108, '\x5ea6d7eb8a5c63c410c9cb9e410d9d86717f41a1892fc22e2e96e6c3ba71e8d7e8c606cddfba39eaa9ea5bff252120044a1a863aaf1a3d431a0107041dacf8e1046dc6d4e564def972ef7e9e3fdb6680a5e5ab558e86fb4bd6f15c41e2e503ca', 2, ' character-10 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 109, '\x20fffbb23acba7e689f428d414a291c904f2e6d3c1a9c2c49eb06f7724f6d58e', 2, ' bid bid_placed character-4 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 110, '\xe3fc90527a425ad0c3841adaa9bd5e84e02e477fea5f8bd78b709c763c5691dac0dd5693a75e670da3cf78fe825e71861ad7bc9952be95a9a0cd545c2a8aaa34', 2, ' bid bid_placed character-8 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 111, '\x53ba6fb8aa6dcb744918a306d053bf67ce1566527fab91c4e2cc062d97746247', 2, ' bid bid_placed character-10 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 112, '\x7879cba6fd160d83985ef2867c1cacf5ac8fbd9ce53c01edd869603b0fde2f43a75e03a0df2d810627708822616e6c3cd1a0679ba091d9840ccbf5a495e10cecd9ed515a68478de09dedf133c229806cdf0b8e717e3ff03154d8b48c3488b4f30e3339cc78e3c6c22d533713dad74b1da51a989a58f5d651c508e6cc80cfbd7254e263e2d4d9aec4b8a4183ab70fbb7c967f9d87577827536e46a5c35d26c8a4', 2, ' challenge_resolved character-10 character-4 character-6 character-8 resolve_challenge rewarded treasure_gained ', NULL, NULL, 0),
	('93b9c172ec6018e2', 113, '\x3dbc19a960b5193e199d87212a349c248088ad3c575e7faf59dadaa9f8621cbc', 2, ' character-10 character-4 character-6 character-8 dungeon_finished dungeon_reward_paid finish_dungeon goal_revealed ', NULL, NULL, 0),
	('93b9c172ec6018e2', 114, '\xc93cf4e52a920839ca6da6251a35e2df7238a0b27b43f2ba98d4c12fc35b0d098d6ef5a34bb82e232fa43b70b61610595a94820f599e20cbe14de35e953e6d22', 2, ' begin_recovery character-10 character-4 character-6 character-8 dungeon_left recovery_began rerolls_lapsed ', NULL, NULL, 0),
	('93b9c172ec6018e2', 115, '\xb69335c6815cfb31ecfa970c649065ef3cd6e582c75971207b05d489fb0072e9', 2, ' character-4 character-8 stories_told tell_stories ', NULL, NULL, 0),
	('93b9c172ec6018e2', 116, '\xf5bdfa123d6561dc2603622cf16b3c9bd9fa490a8409224aa9400e0717fc50dd559ecf502132c08f0372943c74002204d470674bcf3b0e02fd62bf4ea3e199b8f1b0e5f24f7f53050e643f9ebe51f61e2152542ab63322fccdc91078c79460e8', 2, ' character-4 character-8 stories_told tell_stories ', NULL, NULL, 0),
	('93b9c172ec6018e2', 117, '\xeec32bf7abbe6d7e575b961841abf8eb45c4b51c4271975803473c21b940b40a', 2, ' cache_sought challenge_opened character-10 character-4 character-6 open_challenge ', NULL, NULL, 0),
	('93b9c172ec6018e2', 118, '\xcf45750597cea5a59e51f5530a629e8a996e01f00ac7d054fbcf3b7a36bf0dd530ed5caaef59ab37f2491d1cc876c4929ff3265e91734d83b600928db42d2c84', 2, ' character-4 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 119, '\x69cff7a869dc09f31481869b375884494efcfcb7ecd9f2a5ed1b0c6eefd1a3ef', 2, ' character-6 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 120, '\x9eb3b335bcd3f457257d5554fdd69c602ec202b2e40897391fdb72ef875426fea28bfb1bcc729549983585220c0c864f2bf9ce06e7479cd7c06894655ba30b9afd3af826b17c95a77ca038ca453d7a6c774052e5cd19c7189651e5d62c24b5c7524de34654318fd3f15e0dc0452063bef1896909203e8c6106e9fe28ce53320c', 2, ' character-8 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 121, '\x71eb1c673f9c8c1164aaf41defe7448f91e2b59d3a966b43fb6153a8546ca128', 2, ' character-10 pool_rolled roll ', NULL, NULL, 0),
	('93b9c172ec6018e2', 122, '\xabf0e3ff5395ba535604450adbe1fec71e72dabc601c8fff4e8bfebb9c1e77930c88f38b45c83d599b90c08eeed3ab2e51e164b9556d71a955d7c8374d467cb0', 2, ' bid bid_placed character-6 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 123, '\x229e4717c3a6606e8cf758d20e99d3123425a087bad00fc2c7ef0c62edc7f752', 2, ' bid bid_placed character-8 ', NULL, NULL, 0),
	('93b9c172ec6018e2', 124, '\x683686d5f6d755456cb65a3f0b695e1cff5cff8d394413568cecdcf201423ffd3966999c7dad3634d8d90418511e2ad7e36f8455c17d98e249a5cd65ca3d322ce8c757b49b2b4eb5196613df6e344113627b3f9c7a58bc24b861b446692f0a05', 2, ' cache_fetched cached_loot_lost challenge_resolved character-10 character-4 character-6 character-8 resolve_challenge ', NULL, NULL, 0),
	('93b9c172ec6018e2', 125, '\x2ade5c9d542173c077c852b7fb4352ffec822f40cca14cc0cb555c457a72e1ff', 2, ' buy_renown character-4 renown_bought ', NULL, NULL, 0),
	('93b9c172ec6018e2', 126, '\xc4f7a3fb99e7e0febea04362132429e3a7dce0adcf34cb1972405cc47e1765768d449f3e1f6da6f0fae12b18befaf9962c0b93a90ab4d19ac5952a9b935c8806', 2, ' cache_loot character-4 loot_cached ', NULL, NULL, 0),
	('93b9c172ec6018e2', 127, '\xef7d9d327c470390e0fc0b0b7ba4823898edd4dc39881acbfc014b3d301687b0', 2, ' buy_renown character-6 renown_bought ', NULL, NULL, 0),
	('93b9c172ec6018e2', 128, '\x1812951c13ac3cce1e41ca8b9ca3355c79962387c02ec64777a7fa598dcb646c2426b1d63c5b5e368fb38097477db55a2e462ec51704e06d443dc64513c1c2841e2b474d588ac56929e8e5d59d978f964503b9c2a5ff42332da9ce2398bd851491e5fc8804fb351cb05521485134e6fcb420a4235a4f59b8e2af3ed992c4815a19c03c5b6b8bef0a6223a1ba42cbd5b8dfdce83aaf03fb81385c176e5f14f83b7ccc0401726eab0768d762921bc7c40b93d43bca63277551df37bf23ef08ef712f89af269a6602ff50f9229875e834a08daa2abd05dda244a159aa1a328c69cccdcceb08cea2bf949a98d3fe6cc4787c4710578d85df0eb866826a635550fac6', 2, ' cache_loot character-6 loot_cached ', NULL, NULL, 0),
	('93b9c172ec6018e2', 129, '\x8ff26c2238307009a6061cd9d3950c4a362fd0b14071d2783bf21ade9028f4de', 2, ' cache_loot character-8 loot_cached ', NULL, NULL, 0),
	('93b9c172ec6018e2', 130, '\x2ec031dd620511774c90aab31d28fef803a298ef3f2b425d0de2d4bf899cf2194bd45b6c55dc4df5eb5fa876817f1279379b946be4c8f260dd008e31f0c0276a', 2, ' character-10 heal healed ', NULL, NULL, 0),
	('93b9c172ec6018e2', 131, '\x8bb0079d6e43226de5d2974c05cba2f6d956041d5f54df929f292b4143dfbe37', 2, ' buy_renown character-10 renown_bought ', NULL, NULL, 0),
	('93b9c172ec6018e2', 132, '\xaac6c5f843c2ef8c270f8fd292c15f25943d524aefaaa68b6bd13424fb2b1af8ed7c7c8af916512449d772dee68fc01c415563e10d89672a14fb4080edd4ac288b8ae267f15a2cc5165d0eba1c0c365d5233c58b594935cfe72416eb1ec405f8', 2, ' cache_loot character-10 loot_cached ', NULL, NULL, 0),
	('93b9c172ec6018e2', 133, '\xfedc2513b7570f39fce9506c42c14213ecefc0719bbb2da3a62ad23f17c4312e', 2, ' end_recovery recovery_ended ', NULL, NULL, 0),
	('93b9c172ec6018e2', 134, '\xec0a5d620347668da81d7f8b7c35c96ce7d4a7ef09fe123fbf71af28ef0ff9f45a8d90e5ec9178b2ee4cda03ce1032c3dcfd350322d93b9830eb56e6e77adba5', 2, ' journal journal_written ', NULL, NULL, 0),
	('93b9c172ec6018e2', 135, '\x5addf1fe009fb76b03847d48fb354b6baa850875a092a337986071b350c09a14', 2, ' secret_roll secret_rolled ', NULL, NULL, 0),
	('93b9c172ec6018e2', 136, '\x4a557daabae5ddc254a841036996311272d4686c43a1cfc48ca9336fd9f5f02c92d2a74903af407f0954f23845393e6d6d885f4161db107344da613a77d7f752d61504cc599a24bebcb4d609e354c75f5b62085ee86bffee5fae9453da99f4b65b8db5c642b9cbfe2b78fbd1927fd3203291420f179efe780fd9616baf268fb4', 2, ' journal journal_written ', NULL, NULL, 0),
	('93b9c172ec6018e2', 137, '\xde710fbd2acb6e497f5f72d7ca52f6b78d3baa365382c6a8dab2b460d148a6bb', 2, ' erase_text texts_erased ', NULL, NULL, 0),
	('93b9c172ec6018e2', 138, '\x8a5818b994bd8d55a14cda39fca3671a01be44256f80a3a33157304437e676e3ef99256cbc7290fcf578cd60ca5b0ebe14355c267eba1d28d4ed98657e8d872c', 2, ' adjust character-4 number_adjusted ', NULL, NULL, 0),
	('93b9c172ec6018e2', 139, '\x15769872d1ec38b4fe08e62aa2926b89de1a9ed5bdb673b36aa7b3959a364e5b', 2, ' dispute_opened open_dispute ', NULL, NULL, 0),
	('93b9c172ec6018e2', 140, '\x45cfe41eec4a516ecf6e67d464a8ead1c705eb681ad92b4691868e53e3f75c530af4a3a77b2808eef108aa6e8c6defa1d4959c50e3d2f5d9f17fcb5ba434bf658962235cf924e81e7adc985aa83e70426a9b99553917b547d75c63b3ea507bf1', 2, ' dispute_ruled rule_dispute ', NULL, NULL, 0),
	('93b9c172ec6018e2', 142, '\x3e9357dde65883e5c53a2ec1e54329e39dd35e4d7e6561c687e8038c8fb3715b6be9b39c3fff14228f2e297a6aafc7c23cb64adba09f89828d8fba4183b68f73', 2, ' entry_revised undo undone ', NULL, NULL, 0),
	('93b9c172ec6018e2', 144, '\x5b23724e33b0f73f2f4771c8d2179adf5407f3e47076308b7fe8d50f33a81fceb99694485fdefd7b4a4b8f1f5c354bdf9623fbc2769a5f22646f4474ea3d62c655c1ae83fa9cc045bebc153ae4d9845e6753e6a4b2acdd3ecb720c4fcae5724c11e21920545f77da7d43aea505993e9d73e18607c45eaad2c9c04e49c48a5685f67c2eb080a881433bfa40904140cf32131af773aa773ef6ba9cf3b532ea4744', 2, ' character-6 import_row number_adjusted row_imported ', NULL, NULL, 0),
	('93b9c172ec6018e2', 145, '\x1fca87b158e736ae4499165ef03262051b5879e4c4a9d2bf607427e7537ac1d8', 2, ' character-4 correct entry_revised ', NULL, NULL, 0),
	('93b9c172ec6018e2', 146, '\xf20ea87f8635ec43873df760cd75d5187658446b07e0e619129f78108a0d45ecf8dbf9d5e22c6134bd63da59e045dc68d2f380cfb2958d3c9b3480aa458d7f97', 2, ' player_renamed rename_player ', NULL, NULL, 0),
	('93b9c172ec6018e2', 147, '\x3dcc1e1eeb4bf3cb033ced1184d69f1348e538334a7f375ac9df2c292973a23f', 2, ' character-6 retire retirement_changed ', NULL, NULL, 0),
	('93b9c172ec6018e2', 148, '\x71e31e73fb4c44560cb9fce3bc291f51505496df9dd5dc9cda3f5c3d9fbb192d104db99a4f366b9bf4b6b54356f402be109847116d46179f192273d3815c57fa8cd20d705a78f6b95774df3f9796ff4572b229653224b3a36ff92c2069f002d6', 2, ' character-4 character_handed_over hand_over ', NULL, NULL, 0),
	('93b9c172ec6018e2', 149, '\xb461f062c4d5d6def5ae1e15b3af012a1463cc64a361270887813507b50d5550', 2, ' campaign_renamed rename_campaign ', NULL, NULL, 0),
	('93b9c172ec6018e2', 150, '\x7686e39c919e04739dbcb828381845dd26d3bec43c5b8e888271a00e815572404ddc313f09768d2c1f73491e1bd24745db3eea45f536ccdfec006d5b8d310d52', 2, ' add_device device_added ', NULL, NULL, 0),
	('93b9c172ec6018e2', 141, '\x214ed1c29c7ff2c20f0944a38c50e6f5940316d9440173617231924c6f64d7b1', 2, ' free_roll free_rolled ', 'voided', 142, 1),
	('93b9c172ec6018e2', 143, '\x53cc773c82544c19798ac49debf72cc3a60b4044fd55259da80c0cdf77ff8a53', 2, ' character-4 import_row number_adjusted row_imported ', 'amended', 145, 0),
	('4bfe3aa0665e9ae5', 1, '\xc8f8b5bf18e1345524cc309ffe87627245ce918e3410563fbb652836638801f1', 0, ' campaign_created create_campaign device_added seat_taken ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 2, '\xe1bfbc0dbc7bfc5aedd7e66106b49022801899c2730dca69cf8cf49c6c092faab46c0c87e40fe2a6e6dd263144e20bdd03f22f729e94d1276b6c897b3aa5e816', 0, ' device_added seat_taken take_seat ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 3, '\x56d2dbd8879fdb7d51884e2dc335bb61f847f09626b085098d7c581565e8b3e0', 0, ' device_added seat_taken take_seat ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 4, '\x8e3538800017224202f65aded3819f3774fe64ae9e23cc203fd139fe7918366d8d675a2a69473b0224b6118df887f00ac3857cbbb4c9492204c18da7dc89e145c5e020a3a656c9ff4678356d5f5059646125a29337ea0a9d9eb0c98a8c6d4030', 0, ' device_added seat_taken take_seat ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 5, '\x0764696748f1ebef99384aeb39120a443f7442652fd420da73716213ef8f161f', 0, ' device_added seat_taken take_seat ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 6, '\x9799744fe3cb1698553921f4c67a54a2cbe525962adf539fcf22a859824f1de2c49974001adde01b8c265c4f30542ffe1b2d85f7d7c6265d043c6af667c50144', 0, ' define_spell lore_named spell_defined ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 7, '\x694244dc0a4150053f6c20bc0063c10d99a3d4323d4e95d50ec00e748c46e118', 0, ' character-7 character_created create_character item_gained ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 8, '\x7df2abbc503abccfe6c0e3e9a23f78c9b96a0ec2891433ddbf45137a7cc70eaea62f8c9d5917cf8baa67e291d49c582d39991a42b67e279622e63da44d67987cf1d36a72463376f0c8e39af9dd8253c180db8c5716982ad1e5effc11cb5d7b7d4d38791f9c33f642682952c268b39c927c5186844f48f77ae78b2fdb0c220017', 0, ' background_entered character-7 enter_background ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 9, '\x02baa41f608c1c217eaa74d287313fed13351f79e62adecdc6bdbe32bc50f2f8', 0, ' background_ruled_on character-7 item_gained lore_named rule_on_background skill_set ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 10, '\x7667d9b17aea0ee68ae51ebfe58b11f8bd0a1cf53a0982b7560ff871f78ff01fd828639189d543ef97128d4bc45bf5daa013ee4bc67fe02b4f9982d9244c0ee4', 0, ' character-7 wield wielded ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 11, '\x594a837dac32ed02a0a93c6e03b6b9a6de6140517d6d3884c431536acbffd599', 0, ' character-11 character_created create_character item_gained ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 12, '\x8a7820db50fb76581ffe132b111bd44746b60ea1fb5fc3faa54cc7711d34f8315b5753e476902fee5fa6f643b7f3fb5c6853444638475e92637f6845e555eaed09c63c3948a21878f1228806bd43b488c86c1830b74e9235efe6707553075b8a', 0, ' background_entered character-11 enter_background ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 13, '\xb2f94dc397bda2af03babf4880f90aa6c3ec6df0e9e43b3c9ffdc4e30c8393d6', 0, ' background_ruled_on character-11 item_gained lore_named rule_on_background skill_set ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 14, '\x642284de9a62d7bd73a2a690f7e809a9ffac872b269bd0739e6e14a84f91307d10649aee21a46558c2150c0efac9e996bc88d4c28c489cd8d88d5c84816ee12d', 0, ' character-11 wield wielded ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 15, '\xdbc78366d1ae6c18e0b8eb439c96d6bfa536f52a9fded534dcadd676deb66267', 0, ' character-15 character_created create_character item_gained ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 16, '\xc6b3cd891b603e5f98aa37fe01b77c3a1bdbd70b50439e6e62730fb17978adfa74857e4fedc522bb66751f77f476e67ac6145e5d55cc0b6e38441b8311cb43bd4f9069162f6d348eb2e65250b696b24a76384c61dde21da310ad9d8c0cdb156e4725f171c237f30d0a5b56ff365ac435b88eec6d5296e4661a41183f470cebe67c188c02a7ef45a566b6b9293d46f81b92b7a372c5162bbaef3056251fea2028', 0, ' background_entered character-15 enter_background ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 17, '\x91cb2371d86f4da336f28ce08f50a2a6b4f3e4fe3f1b32f9e589b6bb3373004d', 0, ' background_ruled_on character-15 item_gained lore_named rule_on_background skill_set ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 18, '\xfe68b8f935d065127e0fff7a2c08a92ef7b95d5f3afb508008d4741638921ff09a44a78df3d0d7c1a638a070468618680a85aeb6274dc8eb26173fef3be822ba', 0, ' character-15 wield wielded ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 19, '\xfbf8b5cbdbe50f56e749adc39f4a49e2105a45f618246213e495ae3cd5701a51', 0, ' character-19 character_created create_character item_gained ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 20, '\xe0c6c9d6993fd6e2b834e070e53a96633eab61f2d32c84ec204fb894d3e950266eb09ec82fa2dcd03f630c355771fe357f36df188693ae560b7af10a681e1d2351edaeea22c5d38d6586f38b5666a58cc6f38b7d6b8634400ebf23ca81887a45', 0, ' background_entered character-19 enter_background ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 21, '\xf86ea002188ad8c5b2e08d797f457d56ec84e5d8e9a713979e6c872d30d3b31b', 0, ' background_ruled_on character-19 item_gained lore_named rule_on_background skill_set ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 22, '\xd20366a6e7b8d30b4be7c2baf7ca3f5f5ce67778805269c175ec8d831d84966fdaedb598f0d75585b4afa51b31e0ec0c5c3d11743697a8c5c369471abdc93707', 0, ' character-19 wield wielded ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 23, '\xe1584686690be1fbbc0fa4421d47957e05a7519d541dc79099ad6381390f4dfb', 1, ' session_started start_session ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 24, '\x30d7ceccb7e4c3b8e611d2dc59e7ff99732951fabb439f9077e3f2adbc21316260c29c3532c3b16be7cb593c7a283c217d0c5bbd30f5bc98f1d3579339580a647a86661241e0e95a78a8259eb0f0cf1a8ea1134d481efe184cb489d12ca8c894560ef8de467e104b1bb919836c34e7d8e472aa4e4260eb16faaff04e7695da5a', 1, ' character-11 character-15 character-19 character-7 dungeon_entered enter_dungeon went_in ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 25, '\x7c734f9f976696fcb5b5516ad308d645a0d447bb3bdad2b174823d61501a4bb7', 1, ' add_tokens token_invented ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 26, '\x8735938690dfc004e6ec0eeeec76a87200f13358cf5ea20dcf2b577aea241060c5ae88e90571fc70e890e76cab0a3743d28b8d50f7dc186ff92264b92328b960', 1, ' add_tokens token_invented ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 27, '\x04999099be6c9c50e56a54be42aa3aa857e2e9bd098f829fd77a5bba99d79602', 1, ' character-7 light light_lit ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 28, '\xe58e70d78f02f467d95e1f3bb49bb7884b31811a568ff1829ec7f0057cdf7d67b49a0115b0e9c55cf21984d7414b686aab6028b0fbb2589efa8e3066723f0d3847565c038a97ca6518a0cf3629ee4bf6fb3898abca9517c4d145f99ae395406b', 1, ' journal journal_written ', NULL, NULL, 0);
INSERT INTO public.entry_index VALUES
	('4bfe3aa0665e9ae5', 29, '\x9d2fb3c1d881d9d333b87759a23e83b2695949fb1a6a41305e12aa8dc5362d82', 1, ' ability_rolled character-7 force_door skill_ticked ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 30, '\x480f0d2b8693d80d7806c755c69831ea165825a3de2b0491a85737e5284ec1f745402d1b07d81f1f65273823808cc31b06f078c32767ec01ffa70e492902a1dc', 1, ' award_treasure character-7 item_gained ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 31, '\x288af6dafd47598deb843dcf15ec28d045a27b3007a88467cdeb3062e840b9a4', 1, ' draw_token token_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 32, '\xde644f035b3bc983cffacaa72997139a32b006a56e054a702548c69198ae01804eec8aed6943871944f147448eb945e0dd85265c1b5cc437a585bbf1d79216265b303f82584f46f53f43e716540e99f74d1c909557f200aef142664e9cdfb6c80d7ad31ab3312b60c447777a7f7e21c51bacb78b9305d8e7c947cb723ddf873d774ab2b802a172d297948d5cdb52c9e793692e3fd7b694491eb4ad1f52a1318cde43e3bf9c1a7a02ff6eac750f303c140dc655dc6f96eec418f22c0c02b24bb2', 1, ' ability_rolled character-15 open_box ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 33, '\xc542c69fd9a42717a32925598021946d88f476af9707e05215e599fd11270fbd', 1, ' award_treasure character-15 item_gained ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 34, '\x77f697b572fcc6b6a3699aa65a722923dbdb5ee3b57a82654d1bf9acde69091ba5582c15e0802c70892ed145dbd73bc173fda7aa7816216d012f667c418c212a', 1, ' award_treasure character-11 silver_found ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 35, '\x8d7d99eabc12c7c0117f269c624d9fa5aa989e0b068be82687c278a725b72487', 1, ' draw_token encounter_began stack_refilled token_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 36, '\xdd4bfd990f723d9ec9bcb7e306cb7efffcbb67b0628e48b70de35a84c45bf39b5af0606ba206cdf6bd3a9b882c0bfd3657f5f5ac2a4a9adf066bd5842de853720e74ef837437463057e6ca8645649ccff0aceb9423f29e53510969995abccc73', 1, ' character-7 check_surprise luck_tested surprise_checked ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 37, '\x2ed6b6a5499d096c50eecfb2b23535181ecc4c8168e37d2048ea6d305656d58a', 1, ' add_enemy enemy_defined lore_named npc_added ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 38, '\x8bd28bcf201977cc82045da907a4f51e8453c4cdbe6686b11a3bccd148cf33207e14498354c11c2186810395550346a7bdf147ad4e887778a38d223fd8b5a667', 1, ' character-11 character-15 character-19 character-7 fight_began fight_joined round_began start_fight ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 39, '\x6fc1ed21044e5b5942cb73c3882560f54d3ae94cbc6eb29d82a254c869efc7aa', 1, ' character-15 draw_initiative initiative_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 40, '\x1787479116ebafc201a127dcd1f15a007c8592e64472e19b293cdb10cd02dc21206e476229de331a1515d467c9286a0720a93dc66f70384c7c225868eb5b8fd448b59a33b8c747139f347771bb7b4066cbae14f9ab4253f7c4f40fd264640b7d26580d501f596f68e5e71cc4c05a0629e3084b4c305ab0b2b9faae49a18f4e97', 1, ' attack character-15 damage_rolled item_used npc_gone npc_hurt skill_ticked versus_rolled ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 41, '\xa1df50fab6d865016d45c28e1fa22791ece0d9b859bd22866ab78a792bead503', 1, ' character-19 draw_initiative initiative_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 42, '\x67a624f6c0dc7ff5e3d033f681285cf5d167497f5f099329bb4ffadf8d2cd74d43d7d43b30ceed8ce897463b1c3c576c91b4bd280c1351760396c3aef51240fd', 1, ' cast character-19 contest_rolled oops_rolled spell_cast stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 43, '\x594088d5443a955ec3af501531c9b41ab72a71a5f7b82ed53219200f28918764', 1, ' character-19 condition_changed hurt stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 44, '\x8f357a11157c851391643e79e22e6de8ee0bd5cd6b6d693dcbb7cd9729fd0fd135b7fbff4c551fc1607e6f6a332a8584f7fc68ca07dc57aa46f6057fcd6f9f38a9e03ed2f506d8b1a666464dd56348ed55c55e1f9ce7942c38c535f88f4b1b85', 1, ' character-11 draw_initiative initiative_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 45, '\x035fddab69b9f3382ed7b610c7ff1efd6a9fa3cbc2c3e8830a19444a60f2976a', 1, ' ability_rolled character-11 character-19 condition_changed revival_tried revive skill_ticked stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 46, '\xc7f3448116e422fb9ac03032be1b8deebc99e6051cdf8a72ef6d487ca52ead6e23105e79e3e1551a6539facdf480d3d0798de016209f68a0fb0d27b71d2453c7', 1, ' character-7 draw_initiative initiative_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 47, '\x9390cf97124045707d4d02775750de4a3cb8f024dd5f5105e23d998a81f0a621', 1, ' attack character-7 damage_rolled npc_gone npc_hurt skill_ticked versus_rolled ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 48, '\x8e004cefe77486eafa6dec77caa3ed8fddf9c45509cf53dc94a1f96e61dfed23a4b293e01f1599088784963791a86fadbef49fdc619f39b015caec7b05a3180df5b5075d4078e13b4a74c984d26066199abc0cc86fca7afe2548a7b36930d20a04dc6e3a5079c2612c42ca08ca4a7fc52c6dd286acf5a181b5012a0d7a2bbde33c4f3420a16b38844f95e3c58c7b7ecc9668d0db5eba0f6fc8bb77f9f7feb8bc', 1, ' character-11 character-15 character-19 character-7 end_fight fight_ended ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 49, '\xf441d812f801b5c9f6684112683cfa41e132d2b63b686c123a00c95ab8f4e091', 1, ' ability_rolled breath_caught character-7 roll_exhaustion ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 50, '\xadc8985df5447a5c81c0c7edbda8d69fc6b397d053845b58305613c5a37c0db21de38f542dff255ede53c863c791817dae03949cbb5d0f90dcea44a3c986ab63', 1, ' ability_rolled breath_caught character-11 roll_exhaustion ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 51, '\xeb2cd833c9847ceea038438b58641363d354598af7e051de169d5f50e485ec9e', 1, ' ability_rolled breath_caught character-15 roll_exhaustion ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 52, '\x3d651dba6555f36b546238f20396b4770a6f7ffddf7fd3cc8f391d39e96bce33128bcd2afc334720d1af9178ad0fa4e16f1746dc65a209487351c426fc87728664a08048129881647189acdeb952bbd6f55e5e03b9c3b6f7069d8f2af42005c1', 1, ' ability_rolled breath_caught character-19 exhausted roll_exhaustion ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 53, '\xca5a4706d89b3f3b3a5a33cd242512412bbcb396c4c6418bae71bafc800bc61c', 1, ' journal journal_written ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 54, '\xe9b93385b62757faf36980e43a1b55ba8ee6b930242ac268df7aef1b3ecd3a0dec03136c6f922b0dcf2aecb721199ca2ec99e813355eb298853671bcf872233a', 1, ' character-19 eat provisions_used stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 55, '\x7e6de6fcc50b202cd8c1b15d2626974ae9b772edf37bfadbb478ef75d75670f0', 1, ' character-7 draw_token light_burnt token_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 56, '\x86bf9d36ab4177276bbccab5ed80edb89046b2c2ed0275b673b03e705e4b7326c57531f163b9c200e365946b3c286fab1b01c70f9b74237530477ea725f408d521d42e753e7522929fefb118db5199c18b4a18d68d7cecf36ead5d0570856c8b62d4feadcbc3adc1aa2310d29cdb5ae5b278cce55587df9cc1b182318e52c735', 1, ' draw_token encounter_began stack_refilled token_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 57, '\x3cd6a254c17ab664e4cd56f52ebfd12a9d9c53bae337f5d68abf2c223c1a43c8', 1, ' character-7 check_surprise luck_tested surprise_checked ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 58, '\x099c50f4517b22b2454b2c69ac4ae0f50a5f69f1a35e62fd23cfdd4b378a2785e4a97ccbe26990be63a1642dec850fd6b0dc7fef59863cd3fb9b21bddae4f0fb', 1, ' add_enemy enemy_defined lore_named npc_added ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 59, '\xadf11b3d74ee92d2216e7c5942bb2a92e1d91a4290d7f0021e8fc5c6127372ef', 1, ' character-11 character-15 character-19 character-7 fight_began fight_joined round_began start_fight ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 60, '\xdb5bcb97ba2580758d861e95e7917766102b04b43bf7da0274a3f151c5aa5baa698b13310e05a57f4a55ce31f059014be9f15d437b4305f20c0ab51eb4435d815fdf602b3845fd170953351e4a0208ec331878a62e3c9002ef1245cb93960413', 1, ' draw_initiative initiative_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 61, '\x53c7e4c8702fe137c1691700e6bf2f10770fe38fe0bec9b6fd42ba54f3fc83c1', 1, ' character-11 damage_rolled npc_attack stamina_changed versus_rolled ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 62, '\xa394e5d488cbba6421596880e08ff179862901ea465dccc90fd1d18e8eae60865ff958c3ae53525cc4a3db7b051e6833e4fb9175a4686737901c5fea2620657f', 1, ' character-7 draw_initiative initiative_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 63, '\x25049842c280d5e8b4d985cbb1a92315a13d5feb5592b835862f523639498300', 1, ' attack character-7 damage_rolled npc_hurt versus_rolled ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 64, '\x7e31fc84cc106e068d7bd8ee96330dda2f9ccfaab3621f82b4b5a842d8a0bc5f68cd7352cafd795aab39cfa5ed85457e95be70890cbffb5a5692ebf6fe6b9d461f8535034a7cb55f82ab571f70d07d7b88de7ad362dae7d5c514169eea886fef3984eba810b70e9c79047b16f4fbb37685d9595916cb9df866e183844438b1de4912f370c46fd0ba44b9e1f1762d1ba86ec10936b0e087f5936694936168553869cc4939fb2bf57da3f6cf68b31e2270057e2186fd7f8df0b33a45e1d7a1c176ad1841ff9b19458c2158232fa9ba7625037a9a15dc06f36b7d652851f8dde13c', 1, ' character-15 character-7 give item_given ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 65, '\x9f1485f93c01f2da5f10b8fe20bfa36f7e2e23dd23a717177f43a7cdbf497955', 1, ' draw_initiative initiative_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 66, '\x3127accd0147abb65d7c763a8d33b77c7dd9796985ec17714206eb48cbde1e6965fe2c595afa05d28af0c6ae8c9ba5fb0224bda1b344870fc3cd16dacb855af4', 1, ' character-7 condition_changed damage_rolled light_out npc_attack stamina_changed versus_rolled ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 67, '\x4bc3807a0ec82c2b24b1f5fa08d622e9aad1e1a34e6805185cb0276ee9762da4', 1, ' character-11 character-15 character-19 end_fight fight_ended ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 68, '\xe7dc862a566cab62a23a0e9354724c0acfae0ba72b1bdc83bf10ef8596fcce183acf478a6c6059a4a1da436071014ec1b4a0c7543016a7021938364777236e57fc56cbf944fc2e57e1abbb6d0b3946a2839cd2bca930577c9c3a396f8d6b0eaf', 1, ' ability_rolled breath_caught character-11 roll_exhaustion ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 69, '\xf2fd416ec9e2a92299f13c1f9de39a47d59be74cec0be5106bc9791d9133958a', 1, ' ability_rolled breath_caught character-15 roll_exhaustion ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 70, '\x8a8d278ff75a5433ac8328f43a8d22e42e852ceb5022a2d85130fc08716666a2869e422cce8c83f122df4bfc3ed23132d43285c80762b2c7becff1e700ad56b1', 1, ' ability_rolled breath_caught character-19 roll_exhaustion ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 71, '\xebe1b4b5584122c44acb8bba1714a2923bb4a1f4044fedd535bab7a0a304b7ee', 1, ' journal journal_written ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 72, '\x31c1c3c6f82ccad2a1d43ec8aa4eded0946136dbf9c59281e0a22df0354af671c778879b9dbc9a9d4c19203629ecf0c44811ef5634fc174d0cfd4eec69e4e5202d42b1f273de473f5323c3fa14dc165b97e03da6119985fef44794d57644a11d26edc72ef2fe2461ce7adeb4f58ce5946f56813aec00dc569fcb9b50f0487549', 1, ' character-15 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 73, '\x28619acf35696fc84a7dfb65f131f6b397e52821f7afdaa4f5772bd494d95e3c', 1, ' character-15 got_out luck_tested resolve_escape score_set ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 74, '\xde3cf511d22dd0e51ef670753ae8f7c8e1360fbee0f68aae74cf76aafdf2a001957547fd652bcb5b76f618e1b26b1b55c62a12e98d759d23d8f2d187e25dddce', 1, ' character-11 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 75, '\x74d856451b6fe2a0c566411224b316d6cfaa0051ac3864322bece1664a432401', 1, ' battle_met character-11 damage_rolled luck_tested resolve_escape stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 76, '\x1b0a05dbfd91dbf65f295b81eea4e04b839e8c0b39985be3942e41405521a92bab4911f8d58afa310e29e0f8ff142ab1c9d7fcfce22ea6c3dd1544d7197d08d9dabf807e64355e037ea3c5c6c369eafcc8cb27fdddbb664bca64fbc83cb7472c', 1, ' character-11 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 77, '\xc690071eb00353c6c680d23e2ad326fdf71853f48a8bba517acb5b5a5816bb5e', 1, ' battle_met character-11 damage_rolled luck_tested resolve_escape stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 78, '\x123dff0d27adcd96a928826a969d19a8f8c893a3dc1652199c19a2c3439db9edea25ef7b53d78d99b74266c9b51b44527d9085609eea7ae7bce419cd07011c94', 1, ' character-11 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 79, '\x024061fa5b02dc00c68ab1bbef44f6727a8f68b5fca5c952c24dcabb74cecd77', 1, ' character-11 got_out luck_tested resolve_escape score_set ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 80, '\xad9d8f3220ad8f17f84ad829800e883976319a9ddf1cb80df413456e33444e02b95dbf377c7d57a622fe702c6a68865a9edb9aeac36aef1c13f81328e767662331f2f41c9ebeb02fee16cf8dac967cf7128175a4f19b6027d559a2dbf57b8aff418f8f4f45f0fa80c7b11064b93d3f44844b9a489ca0d477d1a454511cbca788bdb024a3fa0b78fb94af2bc2e883ac7930ebc434fe5b206f3163e2fb9f10e050', 1, ' journal journal_written ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 81, '\xea43c41e33dbf5ec8aa24b8b1d26531496981072f16eb308d2a3681c4af02e83', 1, ' character-19 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 82, '\x88b4cbdfe1501dbe4e35a0518ee96fd2135029e3ffde3e8ff310eeb45041b65a0ca426e6b3014ed59ff05ad58ed259333ff4c1456c767b3bfc30d8863f9896c6', 1, ' character-19 delve_ended got_out luck_tested resolve_escape treasure_spotted ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 83, '\x7dcb3e7ccb6c6763c6a1796d7d88a086158da2c6cc8816c7a22202e252f778ab', 1, ' award_treasure character-19 item_gained score_set ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 84, '\x289ae66d36d125412f5a7d7a3c20af4bda68a3b2e0afa5aeb4d5dcfa8ba6a56be06c7ba2555037b35fd1ff2a7dbe59e24771581a9d299da694d9774371f1a4b1d6afe51b1ccff8706329a4c73817ce9021689f26800895e624bc69e243952b1e', 1, ' journal journal_written ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 85, '\x6e39bbf475cbc67e04649dd8d0d658a68a67973b0109c3ce0d2d701868e1cace', 1, ' advance advancement_rolled character-11 ticks_cleared ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 86, '\x046cef0825c87e75d2176aee6e46e7210488c414ec97c312e0982f1bb82c38e70a40c56ff458d5ec5454214e4c75229811faa77a2dbb24cee38f84ee5a1dcd0e', 1, ' character-15 item_lost sell_item ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 87, '\x02da94a4ced618a49a11f22c38bf69dffcdcde60f1fe4508ff71e674b4ca8a1c', 1, ' character-15 item_lost sell_item ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 88, '\x676d5b7bfbf53f6c39761609fb3003949a40c118b3a2211688a5e1bbcb900ae9b273f01c89cbf5338bf44aa2a2644f3b7d34a4221f5005cd59746988474e322d61bac3f8796f1dbd29c0bf9040578f676fe91a367e1b2eb3b849f6fbee15bba6974a5ad5f516e1124ce57b4f224ffa817ac087e1f7c6ff96fd13ea54b7e86d8b', 1, ' advance advancement_rolled character-15 ticks_cleared ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 89, '\x069549ce9168f4c8410a6ee1d0baedb6fadd4e41bc3aaca1d4bda7ed3ab5548e', 1, ' character-19 item_lost sell_item ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 90, '\x143ff8c6a6d01c4b81cc5ab0ebe023cfe70009ad69c48dfd34b6658f91f8846fe6b2ca3ef2f5b30bd2ee4344668c951b152f0e49070be2ffad8eb6da6ed58195', 1, ' character-11 character-15 character-19 luck_changed sleep slept stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 91, '\x46198f1fddf5360aa961de790f1872a06caa1f9caffb4ee07d609d369fb67388', 2, ' session_started start_session ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 92, '\x31d9402d8d042c5a31ef532fdf37a5302f2d609ffa007caff736c0bd704663f4b4769fb0c994e8f8ad546426d26e876a536ada33dccf594d988a9f776dd90819a58d86bdbdaed7ae0ac597fb2e9a62413d601831d2b4439517777e517cd95ee9', 2, ' character-92 character_created create_character item_gained ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 93, '\x1ce3ffd78b5c53ada615fb0a7564a9cac2796f133db3445df627ac460174660b', 2, ' background_entered character-92 enter_background ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 94, '\xbe9a16653a40ece063714dacdff361cba5a6de5c9c972da27f066ca00d5bc7a0283662c6bcda35c352c80cdccea76011281c363852ff7d0470728fd074972aa3', 2, ' background_ruled_on character-92 item_gained rule_on_background skill_set ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 95, '\x911bc12ac9eb847471342702af1f2da6ee4b2abe88e3c5141e7d0ed3305bdb11', 2, ' character-92 wield wielded ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 96, '\x832e542d6bb5f53f8ee405c5fbde3a80c888cf0146ac027eea502d26636021791516868ec5063dc14c4949bf7c58811d9086d11e5eeb4f5eac57bd6375b3ae06f4eea975a199d016e9388c7f03645e56a234924e1e91457865071d3a6a2cd89e8c06bd94c04a88d1ab8fd66c50b12b5ffbc3c674735b7884eae3972fc723277df77691d9f2cf7e88e630a8ba7bf58bcfff0f978139feeaa0d5ad1d0204dbe256cfa1698b126e754a1abd2b03c18bb93d18ea5d513b559e4c675bfce25325db8d', 2, ' character-11 character-15 character-19 character-92 dungeon_entered enter_dungeon went_in ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 97, '\x8e9c299714062f34173801a5f948d11e4c5ef261382b45f09f77f068da04e895', 2, ' add_tokens token_invented ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 98, '\x5b451f0a1c700d548626068179f636ff74516f6dec8435ff0314de55808fe799e491ec3ea71ff3e4f33595358242cfdd1c3360026eb7fa68efe30aaeca7d2d17', 2, ' add_tokens token_invented ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 99, '\x51a365b4491313e71db43f27dc24039bfece6c3fae72165bdae6238bcfc78393', 2, ' character-11 light light_lit ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 100, '\x11f4a345d7881999dca7a81275e9001431b9ddd080994213387f73ef89409f5fb60a06aaf606235476d978cd7d572eb4cda063bcae25cbcd05c17806ad667c17b0afdd53d2640e778dca403f02c84a6bc438b049dc469d3dde0aac050220b37a', 2, ' character-11 eat provisions_used stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 101, '\x1fd6929fea68d0a06e5de9d43fae6f35fc21ddf322e17850246836a2925f0ed3', 2, ' ability_rolled box_clubbed character-11 open_box ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 102, '\xbb0ce94fd6b0437e7f51b4f429b21822b1a1ec930a24c0bd86e1c3803671fc9ab03f39af6c63be753e6b9fb978da5b2b013484dbc54b6ccad0f7c24df2f02d55', 2, ' box_ruled_on rule_on_box ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 103, '\xd2f380994ebadcaf772f70845776034f805f1a8375b379d84888957a52d510dc', 2, ' draw_on encounter_began stack_refilled token_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 104, '\x8b5d5e151d12d70f3dace810d406021e024706bacddf2212a5c8fdf5103ed3694d64e8f2859632a113fea3015440e702d8da608f4dc7b37b86baa45ebd42041e17f45c6da594c647eac8ba9e52eca4364533c903ec51f3088f7001c0beba2bb9d6f0e6153f47288f1de7f7b715f82f3135a7bb7044b72aa3fa85f5d99798900d', 2, ' character-11 check_surprise luck_tested surprise_checked ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 105, '\xcf54203ba3db9159cc019bb771af2627945db2597a347ed6224834088fd80acf', 2, ' add_enemy enemy_defined lore_named npc_added ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 106, '\xdf58c31a1c6dc1ae8a85a34ee21c4cfd13f72b75f63e8de5208f87129e53e985a31cad5b29102fb199462fa2d25a80454f8fa2a75000d40f677056f076938c1b', 2, ' character-11 character-15 character-19 character-92 fight_began fight_joined round_began start_fight ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 107, '\xad1d2ae91e807e0c42182548251633ae3d2dae4d9f09c577a3571da8cda79500', 2, ' character-19 draw_initiative initiative_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 108, '\x3ef70869df2055118425361fa64e727f207847eaf22319e66baf2d4f0e8edb47ab70af4093b53adb9fe6532ed2c5da20f33be0e3d33172ae983c0ead2a32be8b29e46f9e56f5f22c5d1c96c096561a40f1a937bfd36d026d3cc344005eae2bf9', 2, ' cast character-19 contest_rolled spell_cast stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 109, '\x78099cdb3ef7bf45dd039b18684d56f6fdc996e8ab4b37b6c6b40c95b84cc99d', 2, ' character-19 draw_initiative initiative_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 110, '\xfaa9013953ce07aa7fbe363c3ce4839843ec02c2aad14562d5c7db608a55e724e9b42262067e6323eab3aed51699375e6b8e577eafff4b1adbca63504d14b003', 2, ' blow_readied cast character-19 contest_rolled skill_ticked spell_cast stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 111, '\x7592e148dac7673f121c27de68b179f896ea30b120dfa0eeb3b694470f2fa415', 2, ' blow_struck character-19 damage_rolled deal_damage npc_gone npc_hurt ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 112, '\xf580bdb010a9d281c7d8d1883071734e96f23a32c5352e64e1f5afa902e2878433dda87b8b3897e6eae96d408d2bd590d6e75b6e8fe777930571e61d1a9b3fcfe4ffd62da62022b6175d59fe32e2e8b69db4f0ca49fcf8ec091f1b03eb028867ab9437d1730092573c91b39b1711e037b1a6321ff9de5215657eec507b98bbc5c8ce45d1db7e175252cd758e1e00ba53e943e3a92c3e74f2f586542869ae2c82', 2, ' character-11 character-15 character-19 character-92 end_fight fight_ended ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 113, '\x629ad0ca9ab68644137b6ebbb0d8dd98e442743786526fa4d8c5db348a0a8ee2', 2, ' ability_rolled breath_caught character-11 exhausted roll_exhaustion ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 114, '\x6e0b05c8c8bf0f44cbc8fa8ac7e7916418f07ff629c54216e20ccc89bba752f32d939e8cd0bc58187ce9dde0578fbed365adf508c3399d8da4c6187d8b3f560a', 2, ' ability_rolled breath_caught character-15 roll_exhaustion ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 115, '\x1af4b3a30872983ce8a7a310dc10478423a8f6674ad3f2f583664abfb7f8a919', 2, ' ability_rolled breath_caught character-19 exhausted roll_exhaustion ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 116, '\xa1684375c23781d034c84244d760c3995e2782c24898fb50ec263b82988e265bc41ff0756723eaacf06b1410d218ce495c4f01363e48fc135de550fb1084eed68d42e73347688ce4b91c8e8368e29eae6370ca3373662060d7c985214a1c3cfe', 2, ' ability_rolled breath_caught character-92 exhausted roll_exhaustion ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 117, '\xc280ebed721e45de4946c250b3fb3f94b2d420811866dc4be97ab45a844dfd97', 2, ' character-11 eat provisions_used stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 118, '\x502983ae1678e11d88d9e97c8e0b0e2c4a554b3205857d5ea76a2340c2132cf7135029ed4999390502fd92cdf6b60ede8c4d0c252e4f817099119e9f39d79d58', 2, ' character-19 eat provisions_used stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 119, '\x3fcb5e3dcc219625d9fc004d28cc8da652da5a64f4f508e32dc392da46c707bf', 2, ' character-11 character-19 character-92 rest rest_began ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 120, '\x48b384d2d6c2acec06a736747d2889213da2840629625c0269dd9d886fc4343924d141901ce6d49caebf8d126ad737da4009c5d6ad0e9d66ea0556df3c1ac64e3f286e1242c6392c268af7cf56d75c08eec998bfd5b027657e53f80a88824778246f61495e7c93699249ea5a080f8a5b7d3eca9de722783a92a6d0ef13c41b6f', 2, ' ability_rolled character-15 open_box ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 121, '\x6c5cba1291e617b297d096d99bb40998a8994b8e7f439507371a55147b9da282', 2, ' character-11 character-19 character-92 draw_on token_drawn turn_rested ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 122, '\x7a1dcf0847c1d9d9e44f8c5bbf5586061f50e9147ca1890a2f85a30c8adc621c95831c09c0675bed3faa4c263647a29fcbaa0e837ec5be04e40a4091830d9b08', 2, ' ability_rolled character-15 force_door stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 123, '\x028313efcf5ed2804dc55caaa5dd3411ed4083d11524aa06ddf9481531db1e9f', 2, ' character-11 draw_on light_burnt light_guttered token_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 124, '\x036380d99189785984857a358210bc79001e9f27d346f37f2d7c0999582c40524d082ab395becff0f484865a84fca9e9ff5db9be0daa6ea7f639c81efc105efdab495f4f76fdb2e1a16989560b4c08606e95ca25827097cfa00ea2aa49e17f8a', 2, ' character-11 face_wind light_sheltered luck_tested ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 125, '\x8fdde1d7b27e8f0c9af619e5219a7a5b21b0eee71601481c272691974f2e245d', 2, ' ability_rolled character-15 open_box ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 126, '\x02fef201867fbd8b848e0f09b5b694169060806a6892e20dfb0731691a3535b659b13ebf5fcf2ecf99ac4716cd8764f14d947311d16e683f3301dcd1e64b0ed8', 2, ' character-11 character-19 character-92 draw_on rest_ended token_drawn turn_rested ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 127, '\xfd7bcd66be6c3cb18a795d898d6cd4f0987add3dc9497d1e217c970d2cdb5176', 2, ' award_treasure character-11 silver_found ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 128, '\x9b4d5d898b7ea5c75ea8008917bad7e25f99bbaca1dcc5cd54adae5af4cca1e3d67d9c12a09115832434e66e5ae028734cccff3d24da30a906088bd9b68a38dd3c2a03e18a4c1b8f1543b527b8c2c28fb97d9f152fc9298998d361ed879fe32c77b14c7d7300205b0e124db45d07960fe622ca7d621c6a06e3b2014e440567c72eaa2e359cf0ce652bb90f2ed2c5cbc17222963fe5c10fd04b9c9194588668c2a6ad1bd800cc03a84e90c5eeb6bbb12028fedd49aa3e9920bc9a8214705739a719ae9259ca70208a05a62448f61a9d6063b0ea4645027f0b43d4a7a8385836dbecc374278185cde19cec5dbbf1361552b7106c0227bfa15a87e2251d9fd65f41', 2, ' draw_on token_drawn ', NULL, NULL, 0);
INSERT INTO public.entry_index VALUES
	('4bfe3aa0665e9ae5', 129, '\x80143b416615fcce45909210a0ed39a01a599c9027543869f3f8f31f1b20ce41', 2, ' ability_rolled character-19 open_box ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 130, '\x5cd5800e2e01dd1a0caebc5edd9400d645724cd7887f961cb4e3290f3dd2d34007b1446212be10ea3a64d5acf4b76a44e2afd839cbdedbec608a18168f1db75c', 2, ' draw_on token_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 131, '\x5b76301fe0dde6aae2caf452d5202ab65d4a6cefd02afddd760c4e796f1d1939', 2, ' ability_rolled box_clubbed character-11 open_box ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 132, '\x4e84b508524e6885e08111cc6af6c8c69cf714dbb39a682e491783c0c559b7a15864a67753795a718be773c8ff39e32c4ca3a10cb01ec9e430f599757ef3ffc301867059c8df7126f7aa48cfdb13a502eb0ea4199d76093ad48373caeec6ccaf', 2, ' box_ruled_on rule_on_box ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 133, '\xefe9a25a9df5d70c53adca75e4afafdec137c91cfc2344adcc6d4dffecec002d', 2, ' character-11 draw_on light_burnt light_out token_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 134, '\xb4d62f3d80671cdc9e757d740ba345ba795cf3df0140438d1239f0f66f6bb5d9f411341f96dbbc27f71422e7f8fc0d3e9774409e2bd51c147a7da1842af3ca69', 2, ' ability_rolled character-15 listen ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 135, '\xf9a8ad01c303345703561f98ebb37773af749d56de08f008e4ec907bf2e70919', 2, ' character-15 light light_lit ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 136, '\xc8270a287d85734964273c3a2bc4bc8e2dbb12bfcb5ac597e78104d42f724253f85fd0a56bb490ec74e0846f47cd95231433c10f0cdb646de47207d3b7f6afe25edb9c84049fee0a7e5238a15668218e29e1d353de325696864188caa6dcfa31ce50f2cb53f7df9b7b8ede7eb4022ff1a7042e1ef1ba3021e62be28dd3b154b0', 2, ' draw_on token_drawn ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 137, '\x4a0cc49d0aec4e3b09efb0713285613311b998115ea7c90a2876c539fc5fb326', 2, ' character-11 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 138, '\x2c15fd057b72d423bba4504ad5b06aaf93d5443cad7b562f635e42cd4f63ae066fec8ec588ef8f9ece1e7f01bc269d96225c2b31faaf1489dd66764a7b4a5a75', 2, ' battle_met character-11 damage_rolled luck_tested resolve_escape stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 139, '\x5b18eb5068aeb6f72580d229e0757680fec7ae78b1da7036a9c7b6ee23145e55', 2, ' character-11 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 140, '\x555075359cba108378f03f3c91ce7988f7227dde50c9ad786178478c67c37ef3b2240d3602a8a58e20a24e653c61dd3589a026c1854fac350dadb601d2b7acc37f8b85eb0d88cb7d8e19a654d98344f39a81d3ce959dd9986a14b1cbddac2135', 2, ' battle_met character-11 luck_tested resolve_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 141, '\x2ed712d95377787f28f6fb9106b372cd306f0d14511936ed1546802a07ee6ec9', 2, ' character-11 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 142, '\x63e136a0cb8ada72ff979500dafb7d14ec225715588fdffea293cdcd7c8b68d0be86dd3219973358dd93c0ebd1f91cc0f4a155999afa777638f7879f6bc4390b', 2, ' character-11 got_out luck_declined resolve_escape score_set ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 143, '\xd2a0c1a4447697cc08325c573504b992c7239103fbd9fc2ca0b661c5381978b7', 2, ' character-15 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 144, '\x87845bc97686ec61fbedf4b25d66d375b36e6d1c3f40d4b1efe756a5b2a0544ddaa8d737d7510b57cfffe7a1c7d884636ff5316a0584b26efd49ac8150812e9ef3010d40ca7db0e75a87a827648bbbf60c69319c8fb1a3027c1a2df1b56231fb8bfffcb10b8a314a30f603c17d9e76c4c93d364e4b5a48539c6e4c615515e6471e8509cc3b2248e00a6d35ee56198ef7cb440756e75383bb4ee6cfc1c7d3dbab', 2, ' character-15 got_out light_out luck_tested resolve_escape treasure_spotted ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 145, '\xc319585f36ae8195b9c9edcec7b18d249bb68efeea0dde3c46d329d3bdc53254', 2, ' award_treasure character-15 item_gained score_set ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 146, '\xf4f72bc04d6e8e82e4b547613a7bf1a0312ae323f11b4b63d9e73b498decf2b8fe2ba61dfc7ba860eefa460611ef0055e9a29145ce42b094dd1d59fcd08a3740', 2, ' character-19 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 147, '\x560121ccc26d153cfa910c5e598740958c68439083826e11972444153dc7cc4e', 2, ' character-19 got_out luck_declined resolve_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 148, '\x19791d9c5ac9714f07a7174fff3e2eecf6f952b0a44eeddf3aca56b5af1830fc85bd0a4925b4ab7a0bb04ff144cd70fe2760aeb64d18afc2938abdb785c83ae0343618d1bf8936863d160c0680d442de774a227c62072ba371ff9be2ef60e0c1', 2, ' character-92 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 149, '\x150fd7a2703d00e5656e07b6220b50dfe8f24f835e8f1d04e309a0e86ea2cd77', 2, ' battle_met character-92 luck_tested resolve_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 150, '\xbae76b713e128fe45e6cf0678117fa2082266f0f2a878e7a1a09c0a516e9a67434052210002c77b45bd42bb554723223731e34bca9df95b21936c07e6d66a003', 2, ' character-92 escape_rolled roll_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 151, '\x4debb5a569b6d9491a7709a1d65d7735190a4b7c1e761d83df90862c1af4f265', 2, ' aftermath_set character-92 delve_ended got_out luck_tested resolve_escape ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 152, '\x1bb05a25e71833e8b48862d7c5fe7122721d1029869f4a120083fabfb442f4370bfef01d82708862c0214f05b3206b4d352adb51bb5d55f2a6a44785d3fd841f8066b62f68a2d9268044e77e8f111fbf00094b78d0c55ba458e5d567879f99e95df0b074c869ad297ecc24ffdbb5527a14ab973bc837b19274409a5c3fc389dc', 2, ' add_item character-11 item_gained ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 153, '\xf234a268217bd8efc0a4d1f852f4f16d0e71819b382bef6de9b997b42b14a945', 2, ' character-15 item_lost sell_item ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 154, '\x4c2ea2404b32ee94da6509248f28bb405fbec61e7ee7c24c30610ae7a275edbbe38baa2761653118ef146a63dd6255791c82221d0933766b108ca99a20bae100', 2, ' advance advancement_rolled character-19 ticks_cleared ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 155, '\xff1f1e514627e26a3affe915a92338436c848f52f04940435a19b08252618dae', 2, ' character-11 character-15 character-19 character-92 luck_changed sleep slept stamina_changed ', NULL, NULL, 0),
	('4bfe3aa0665e9ae5', 156, '\xc6556f1128f778c65b76f71513d3366a3d58813a9d88e503768b76773978a8f28b267b38114894d1505e3292df154a3c5bdbebef814f744611429ecfc3eda783c362e0673d562f32d84b9a50608222fedde56777be88bf7a44bbb5d748aa45f5', 2, ' join_league league_joined ', NULL, NULL, 0),
	('0743c6a39f2e45a7', 1, '\x98f1f7a6e29dd0b845d5965df2a4025680b8043537a0c6b3c4681ead5460528a', 0, ' campaign_created create_campaign device_added seat_taken ', NULL, NULL, 0),
	('0743c6a39f2e45a7', 2, '\xf559d30fb33de5bd23d4f4ac1031418869f3f1e13e431928a29316f3fc57160401ad2f7eb16f6e850a98d00a1faee584a76250fc2155b64763dfb64101a61ba5', 0, ' character-2 character_created create_character ', NULL, NULL, 0),
	('0743c6a39f2e45a7', 3, '\x19c4936ce416d4ded95bad5904d31c4a3143c8b0e0ec0a47f9ced639f093c915', 0, ' join_league league_joined ', NULL, NULL, 0),
	('0743c6a39f2e45a7', 4, '\xb05e0d2a8c9220b1144c3bc95377dc09c797f9b9a460c19b7a72be3126677d87c68406b46e5cf69cb1922947484fe58ec392868fc4f794c04e25dfed64bfdc6707d78d7a5da99396f7c5a58d557b461369ebfe18af7f74375b090d66beb36fe9', 1, ' session_started start_session ', NULL, NULL, 0),
	('0743c6a39f2e45a7', 5, '\xe4a8183874bfb0596de8eed0a5bad837f6776276a7a20cfec5d669eb9bbbcbe3', 1, ' adjust character-2 number_adjusted ', NULL, NULL, 0),
	('0743c6a39f2e45a7', 6, '\x8b774e06dc5b7ca7ae2d83a7886748a9fefca9ef950c0f6cb6b70a3c2f3322f05a695f7555028033288dd99c0d23ee9fd17bc4cc8f786767689be8f0cb808d82', 2, ' session_started start_session ', NULL, NULL, 0),
	('0743c6a39f2e45a7', 7, '\xb86ad385ebe4ca14ae000f210ba5512bd87a44d17b86a3674823ae27e801a972', 2, ' adjust character-2 number_adjusted ', NULL, NULL, 0),
	('0743c6a39f2e45a7', 8, '\x856bba98c4796302e7cd79e9ac2e385daa448bc3e1bb0560514420d0ea6a7310b1a5aa40053b2846f012642cb7ce391635c3ad5d62268d44cbfbf59799879d2f341cb1a7a9d95d7ef3902eea92f8349159a571e812cd44c006ac73bb2e1f1a1c36615805c6e652ffe705c654097164472e42e7e5c23e3666ba729e5d3a7839fb', 3, ' session_started start_session ', NULL, NULL, 0),
	('0743c6a39f2e45a7', 9, '\xfa06fc11978ff9497e0042302ad2f015110cfeee966e73cda5e01f02c0df4c5e', 3, ' adjust character-2 number_adjusted ', NULL, NULL, 0);


--
-- Data for Name: first_players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.first_players VALUES
	('93b9c172ec6018e2', 'character-4', 'player:3508414f8f9d194eb00b86ed473cf3e6fef7e1879ac071a1754cadfdb875007e', 4, 0),
	('93b9c172ec6018e2', 'character-6', 'player:79bbd778d754ed2a9746e47e052fa977ef0c8905f0eafc804de7f9a61c896147', 6, 0),
	('93b9c172ec6018e2', 'character-8', 'player:b702d082e9476a923e4e0548ddb845971679a8faf331da84cc7080b8d343ac74', 8, 0),
	('93b9c172ec6018e2', 'character-10', 'player:9384330aac1f1bbe43799a323b0138a1099053f55241ced5ef57f94b8b145eea', 10, 0),
	('4bfe3aa0665e9ae5', 'character-7', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 7, 0),
	('4bfe3aa0665e9ae5', 'character-11', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', 11, 0),
	('4bfe3aa0665e9ae5', 'character-15', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', 15, 0),
	('4bfe3aa0665e9ae5', 'character-19', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', 19, 0),
	('4bfe3aa0665e9ae5', 'character-92', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', 92, 0),
	('0743c6a39f2e45a7', 'character-2', 'player:c7ee029f4f0ff0b613df50502c2c76e6710f107fb12fab5e1f7008b2550d459f', 2, 0);


--
-- Data for Name: forks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.forks VALUES
	('3377c9ad3ae2eadf', 12, '0743c6a39f2e45a7', 'It reaches entry 7 so far, and the league''s copy has 7. Wren: 23 → 16.', '\x504b0304140008000800000021000000000000000000000000000a000000636865636b706f696e7475ccb91582300000d03e53d05b2072e45158f040b983689eda8670096220dc9d4338a19338817f809f66cf294b18abc52d5464aa1159cf7799a2120820a8a376b0503bda5db7e68bc3b8e82fa43fe0eaa87506bb101723f8686c46ad780fc0f7fd11d2bf9de021995ac54c3937e71cc3b37de2442af3d8c922124f124a2213eb4ca5b3146cc28d8eab5d3192e8a486a913f7b383b87c7f99ebed6a2be7a4f5a7a674aba1f67a3130943df801504b07089ff0a5aaac000000c7000000504b030414000800080000002100000000000000000000000000030000006b65794b49cd294b4dcacfcfd6373037314e364b34b64c334a35314d34d73632494949493648d5764c75ca3134f7f42db0748c7089324c37c9d0f73375ca2e364b340d4dcf4cf1f7b5f4cb8eccc82a314cd4aee40200504b07083c7877a55300000051000000504b0304140008000800000021000000000000000000000000000d000000656e74726965732e6a736f6e6cc592c16ec3200c86ef7b0cce8d464808499e63a7555544c074d9027440b65551df7da639749769ea6912070bfbb77f3eb312e3839589f46c47620a202de9091575a51a59758641cda520988377d2373b1240f9a0410f59431865bca05541f953d9f594e279c6e225a9c11b13016b1aba23e399f42b097e06d41c2d5658b02304d297176cb9cc1031114f00bad08b3b82778f0cab94b7563a9dc5e97ccae298644843841827efb0e234cb339ac1f8a7194cc83182c3f1fb034ed09342f18a117ce02d0edbdf3a6ebd866b67d02875cbe60d89fcd2fe72b83cac779113ff4e4eead725a60cf54506a952a67f8b8b8cdb4c30236cdcb1f39f996ede1b52c05f11af84137ca5be558d28696b64c9dbb66525e3c28c4dc76a0aacc54b35eab1e242b7baabc7aa51950690d400889273a505f963211bfe61f37b5dc8fd8ead0c6ff921cb3cb923c9ebfa06504b070835934d5e48010000e9020000504b030414000800080000002100000000000000000000000000060000006861736865730300504b0708000000000200000000000000504b0304140008000800000021000000000000000000000000000b00000074657874732e6a736f6e6c0300504b0708000000000200000000000000504b0304140008000800000021000000000000000000000000000e00000072656365697074732e6a736f6e6c0300504b0708000000000200000000000000504b01021403140008000800000021009ff0a5aaac000000c70000000a0000000000000000000000800100000000636865636b706f696e74504b01021403140008000800000021003c7877a553000000510000000300000000000000000000008001e40000006b6579504b010214031400080008000000210035934d5e48010000e90200000d0000000000000000000000800168010000656e74726965732e6a736f6e6c504b01021403140008000800000021000000000002000000000000000600000000000000000000008001eb020000686173686573504b01021403140008000800000021000000000002000000000000000b000000000000000000000080012103000074657874732e6a736f6e6c504b01021403140008000800000021000000000002000000000000000e000000000000000000000080015c03000072656365697074732e6a736f6e6c504b050600000000060006004d0100009a0300000000'),
	('3377c9ad3ae2eadf', 13, '0743c6a39f2e45a7', '', '\x504b0304140008000800000021000000000000000000000000000a000000636865636b706f696e7475ccbb1182300000d03e53d85b0026182d2c10518c7cce1c0742c757c5c8ef08f1523984133a8913f8067845c9a6326bdb87a26204f3650ad7d5a2447a8a0106c20e5e6ee71a174e6593591a8b4cd4b5541873053d69ad3a63385e9977b17ab101e0fbfecc8abfdd8c7830dff1233d8b90043916c390b0d0ae6aa825243eab5bbbbaefa38a4b7d392eb4e140d39b69069ddb37ee94583eae3d39f554f2ad4fb8e6f4ba119f5023e08a05026dc00f504b0708e1d241ebae000000c7000000504b030414000800080000002100000000000000000000000000030000006b65794b49cd294b4dcacfcfd6373037314e364b34b64c334a35314d34d73632494949493648d5764c75ca3134f7f42db0748c7089324c37c9d0f73375ca2e364b340d4dcf4cf1f7b5f4cb8eccc82a314cd4aee40200504b07083c7877a55300000051000000504b0304140008000800000021000000000000000000000000000d000000656e74726965732e6a736f6e6cc551cb4ec33010bcf3193e37c2b19de77770a2aaa28dbd2e81c429b6035451ff9d75732817847a42ca61959d991dcfacccce7e82c85ab163217a8489b58c574aea12646305aa022a463b7c676db9631ef5ec0d9a2e7198e0a2c8b8ccb87aca9b9673fa9e09bc44ddcdd606244cc977ac3fb376657e1e9138c78910134e3d7ad6e617925c460cb40827449399c51d71768f82507a9e26702691e3f994c821828f5dc01086d911e234c299ccd0fcd30c2da00fe8e8fcfe4017cca089bcd2841ff4978eed6f8a9b567755464354b76cde28915fe42f87cbc37a5772d5bf2707e675093185fa021e744ce9dfe62cc56d071c296cead8cd9f29ddd45b939c43b8261cf12bb61a7ba54559f4680090db5a81e8a56d2a55ab32d7b9aaea5e0a23a5e96b5594a5542a07c1b1b17901d25af647215bfcdde6f75ac8fd8e27f06fe921cb38b8234b757d03504b070895e5dbb746010000e9020000504b030414000800080000002100000000000000000000000000060000006861736865730300504b0708000000000200000000000000504b0304140008000800000021000000000000000000000000000b00000074657874732e6a736f6e6c0300504b0708000000000200000000000000504b0304140008000800000021000000000000000000000000000e00000072656365697074732e6a736f6e6c0300504b0708000000000200000000000000504b0102140314000800080000002100e1d241ebae000000c70000000a0000000000000000000000800100000000636865636b706f696e74504b01021403140008000800000021003c7877a553000000510000000300000000000000000000008001e60000006b6579504b010214031400080008000000210095e5dbb746010000e90200000d000000000000000000000080016a010000656e74726965732e6a736f6e6c504b01021403140008000800000021000000000002000000000000000600000000000000000000008001eb020000686173686573504b01021403140008000800000021000000000002000000000000000b000000000000000000000080012103000074657874732e6a736f6e6c504b01021403140008000800000021000000000002000000000000000e000000000000000000000080015c03000072656365697074732e6a736f6e6c504b050600000000060006004d0100009a0300000000'),
	('3377c9ad3ae2eadf', 16, '0743c6a39f2e45a7', 'It reaches entry 9 so far, and the league''s copy has 9. Wren: 19 → 66.', '\x504b0304140008000800000021000000000000000000000000000a000000636865636b706f696e7475cdbb1182300000d09e29e82908865f0a0b05958f22c8a1875d80007709707c04a472082774125dc005decb081b49d23454049a0c53154394af88ac608d43dc80e80a53a352e71210210c66a709a853449dd7217d53c74b9c1da7b84ded205873dce7f5e6b3bf1cef7830354bb0678761e7c387a241a307a067beb5b806ba8c9d3b55361a6bd1a47382c8ad1c9ff8ac8b953f198e15b9272689ed129be1d596ec1c7b3913eec02c8a6d5bfcf22f504b070892521470ae000000c7000000504b030414000800080000002100000000000000000000000000030000006b65794b49cd294b4dcacfcfd6373037314e364b34b64c334a35314d34d73632494949493648d5764c75ca3134f7f42db0748c7089324c37c9d0f73375ca2e364b340d4dcf4cf1f7b5f4cb8eccc82a314cd4aee40200504b07083c7877a55300000051000000504b0304140008000800000021000000000000000000000000000d000000656e74726965732e6a736f6e6c9d8fcd4ec3301084ef3cc69e1be1384efcf31c9c402872ec7529c476711ca0aafaeeac850477241f563b33eb6fae107289b682e107d86a411bc100936270931d74e028462b81347c07a30f50d0e5e2d1cf2d039cf1b16343d7f3875e1bc6e83d9279af6ece216c489e891d60b980b942c92b52e618c911312e58c0f4373ab9afb891b09d117de7f774c49cee39b95c8ed126dfc2f5726e61eb5ff7ad36e9c516eb6abbf137772d144eb852844853fe4cb468bf8f4441e5b69c48a9f8558d5a145f162b9129a183556ee22ec86542261c0aad7b296d2f9dd26e50b4161846c6063506818e391780c8fdc911d49526fcc054a9c4d32f69da5bc3f90718fdff90a32d6fadcabe9ed2116ecfb7bb6f504b0708eb03f3130d010000b1010000504b030414000800080000002100000000000000000000000000060000006861736865730300504b0708000000000200000000000000504b0304140008000800000021000000000000000000000000000b00000074657874732e6a736f6e6c0300504b0708000000000200000000000000504b0304140008000800000021000000000000000000000000000e00000072656365697074732e6a736f6e6c0300504b0708000000000200000000000000504b010214031400080008000000210092521470ae000000c70000000a0000000000000000000000800100000000636865636b706f696e74504b01021403140008000800000021003c7877a553000000510000000300000000000000000000008001e60000006b6579504b0102140314000800080000002100eb03f3130d010000b10100000d000000000000000000000080016a010000656e74726965732e6a736f6e6c504b01021403140008000800000021000000000002000000000000000600000000000000000000008001b2020000686173686573504b01021403140008000800000021000000000002000000000000000b00000000000000000000008001e802000074657874732e6a736f6e6c504b01021403140008000800000021000000000002000000000000000e000000000000000000000080012303000072656365697074732e6a736f6e6c504b050600000000060006004d010000610300000000');


--
-- Data for Name: gains; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gains VALUES
	('93b9c172ec6018e2', 0, 4, 'character-4', 'seat_3508414f8f9d', 'start', 10, '2025-03-01', '2025-03-01', '3377c9ad3ae2eadf', 1, 4, '2025-03-01', NULL, NULL),
	('93b9c172ec6018e2', 1, 4, 'character-4', 'seat_3508414f8f9d', 'attended', 0, '2025-03-01', '2025-03-01', '3377c9ad3ae2eadf', 1, 4, '2025-03-01', NULL, NULL),
	('93b9c172ec6018e2', 2, 6, 'character-6', 'seat_79bbd778d754', 'start', 10, '2025-03-01', '2025-03-01', '3377c9ad3ae2eadf', 1, 6, '2025-03-01', NULL, NULL),
	('93b9c172ec6018e2', 3, 6, 'character-6', 'seat_79bbd778d754', 'attended', 0, '2025-03-01', '2025-03-01', '3377c9ad3ae2eadf', 1, 6, '2025-03-01', NULL, NULL),
	('93b9c172ec6018e2', 4, 8, 'character-8', 'seat_b702d082e947', 'start', 10, '2025-03-01', '2025-03-01', '3377c9ad3ae2eadf', 1, 8, '2025-03-01', NULL, NULL),
	('93b9c172ec6018e2', 5, 8, 'character-8', 'seat_b702d082e947', 'attended', 0, '2025-03-01', '2025-03-01', '3377c9ad3ae2eadf', 1, 8, '2025-03-01', NULL, NULL),
	('93b9c172ec6018e2', 6, 10, 'character-10', 'seat_9384330aac1f', 'start', 10, '2025-03-01', '2025-03-01', '3377c9ad3ae2eadf', 1, 10, '2025-03-01', NULL, NULL),
	('93b9c172ec6018e2', 7, 10, 'character-10', 'seat_9384330aac1f', 'attended', 0, '2025-03-01', '2025-03-01', '3377c9ad3ae2eadf', 1, 10, '2025-03-01', NULL, NULL),
	('93b9c172ec6018e2', 8, 11, 'character-4', 'seat_3508414f8f9d', 'attended', 0, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 11, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 9, 11, 'character-6', 'seat_79bbd778d754', 'attended', 0, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 11, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 10, 11, 'character-8', 'seat_b702d082e947', 'attended', 0, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 11, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 11, 11, 'character-10', 'seat_9384330aac1f', 'attended', 0, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 11, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 12, 55, 'character-4', 'seat_3508414f8f9d', 'dungeons', 30, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 55, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 13, 55, 'character-6', 'seat_79bbd778d754', 'dungeons', 30, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 55, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 14, 55, 'character-8', 'seat_b702d082e947', 'dungeons', 30, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 55, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 15, 55, 'character-10', 'seat_9384330aac1f', 'dungeons', 30, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 55, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 16, 57, 'character-10', 'seat_9384330aac1f', 'penalties', -3, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 57, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 17, 58, 'character-4', 'seat_3508414f8f9d', 'stories', 1, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 58, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 18, 59, 'character-6', 'seat_79bbd778d754', 'stories', 2, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 59, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 19, 60, 'character-8', 'seat_b702d082e947', 'stories', 2, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 60, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 20, 61, 'character-10', 'seat_9384330aac1f', 'stories', 1, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 61, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 21, 67, 'character-10', 'seat_9384330aac1f', 'purchases', 5, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 67, '2025-03-03', NULL, NULL),
	('93b9c172ec6018e2', 22, 70, 'character-4', 'seat_3508414f8f9d', 'attended', 0, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 70, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 23, 70, 'character-6', 'seat_79bbd778d754', 'attended', 0, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 70, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 24, 70, 'character-8', 'seat_b702d082e947', 'attended', 0, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 70, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 25, 70, 'character-10', 'seat_9384330aac1f', 'attended', 0, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 70, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 26, 113, 'character-4', 'seat_3508414f8f9d', 'dungeons', 20, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 113, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 27, 113, 'character-6', 'seat_79bbd778d754', 'dungeons', 20, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 113, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 28, 113, 'character-8', 'seat_b702d082e947', 'dungeons', 20, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 113, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 29, 113, 'character-10', 'seat_9384330aac1f', 'dungeons', 20, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 113, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 30, 115, 'character-4', 'seat_3508414f8f9d', 'stories', 3, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 115, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 31, 116, 'character-8', 'seat_b702d082e947', 'stories', 3, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 116, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 32, 125, 'character-4', 'seat_3508414f8f9d', 'purchases', 5, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 125, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 33, 127, 'character-6', 'seat_79bbd778d754', 'purchases', 50, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 127, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 34, 131, 'character-10', 'seat_9384330aac1f', 'purchases', 15, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 131, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 35, 138, 'character-4', 'seat_3508414f8f9d', 'ruling', 20, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 138, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 36, 143, 'character-4', 'seat_3508414f8f9d', 'import', 0, '2025-02-01', '2025-03-12', '3377c9ad3ae2eadf', 1, 143, '2025-03-12', NULL, NULL),
	('93b9c172ec6018e2', 37, 144, 'character-6', 'seat_79bbd778d754', 'import', 0, '2025-02-08', '2025-03-12', '3377c9ad3ae2eadf', 1, 144, '2025-03-12', NULL, NULL),
	('4bfe3aa0665e9ae5', 0, 7, 'character-7', 'seat_ee22fb41751b', 'attended', 0, '2025-03-01', '2025-03-01', NULL, 1, 7, '2025-03-01', NULL, NULL),
	('4bfe3aa0665e9ae5', 1, 11, 'character-11', 'seat_5cc1aa449bad', 'attended', 0, '2025-03-01', '2025-03-01', NULL, 1, 11, '2025-03-01', NULL, NULL),
	('4bfe3aa0665e9ae5', 2, 15, 'character-15', 'seat_9d91454c5350', 'attended', 0, '2025-03-01', '2025-03-01', NULL, 1, 15, '2025-03-01', NULL, NULL),
	('4bfe3aa0665e9ae5', 3, 19, 'character-19', 'seat_6542a51ad3eb', 'attended', 0, '2025-03-01', '2025-03-01', NULL, 1, 19, '2025-03-01', NULL, NULL),
	('4bfe3aa0665e9ae5', 4, 23, 'character-7', 'seat_ee22fb41751b', 'attended', 0, '2025-03-03', '2025-03-03', NULL, 1, 23, '2025-03-03', NULL, NULL),
	('4bfe3aa0665e9ae5', 5, 23, 'character-11', 'seat_5cc1aa449bad', 'attended', 0, '2025-03-03', '2025-03-03', NULL, 1, 23, '2025-03-03', NULL, NULL),
	('4bfe3aa0665e9ae5', 6, 23, 'character-15', 'seat_9d91454c5350', 'attended', 0, '2025-03-03', '2025-03-03', NULL, 1, 23, '2025-03-03', NULL, NULL),
	('4bfe3aa0665e9ae5', 7, 23, 'character-19', 'seat_6542a51ad3eb', 'attended', 0, '2025-03-03', '2025-03-03', NULL, 1, 23, '2025-03-03', NULL, NULL),
	('4bfe3aa0665e9ae5', 8, 73, 'character-15', 'seat_9d91454c5350', 'dungeons', 95, '2025-03-03', '2025-03-03', NULL, 1, 73, '2025-03-03', NULL, NULL),
	('4bfe3aa0665e9ae5', 9, 79, 'character-11', 'seat_5cc1aa449bad', 'dungeons', 22, '2025-03-03', '2025-03-03', NULL, 1, 79, '2025-03-03', NULL, NULL),
	('4bfe3aa0665e9ae5', 10, 83, 'character-19', 'seat_6542a51ad3eb', 'dungeons', 120, '2025-03-03', '2025-03-03', NULL, 1, 83, '2025-03-03', NULL, NULL),
	('4bfe3aa0665e9ae5', 11, 91, 'character-11', 'seat_5cc1aa449bad', 'attended', 0, '2025-03-12', '2025-03-12', NULL, 1, 91, '2025-03-12', NULL, NULL),
	('4bfe3aa0665e9ae5', 12, 91, 'character-15', 'seat_9d91454c5350', 'attended', 0, '2025-03-12', '2025-03-12', NULL, 1, 91, '2025-03-12', NULL, NULL),
	('4bfe3aa0665e9ae5', 13, 91, 'character-19', 'seat_6542a51ad3eb', 'attended', 0, '2025-03-12', '2025-03-12', NULL, 1, 91, '2025-03-12', NULL, NULL),
	('4bfe3aa0665e9ae5', 14, 92, 'character-92', 'seat_ee22fb41751b', 'attended', 0, '2025-03-12', '2025-03-12', NULL, 1, 92, '2025-03-12', NULL, NULL),
	('4bfe3aa0665e9ae5', 15, 142, 'character-11', 'seat_5cc1aa449bad', 'dungeons', 3, '2025-03-12', '2025-03-12', NULL, 1, 142, '2025-03-12', NULL, NULL),
	('4bfe3aa0665e9ae5', 16, 145, 'character-15', 'seat_9d91454c5350', 'dungeons', 70, '2025-03-12', '2025-03-12', NULL, 1, 145, '2025-03-12', NULL, NULL),
	('0743c6a39f2e45a7', 0, 2, 'character-2', 'seat_c7ee029f4f0f', 'start', 10, '2025-03-01', '2025-03-01', NULL, 1, 2, '2025-03-01', NULL, NULL),
	('0743c6a39f2e45a7', 1, 2, 'character-2', 'seat_c7ee029f4f0f', 'attended', 0, '2025-03-01', '2025-03-01', NULL, 1, 2, '2025-03-01', NULL, NULL),
	('0743c6a39f2e45a7', 2, 4, 'character-2', 'seat_c7ee029f4f0f', 'attended', 0, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 4, '2025-03-03', NULL, NULL),
	('0743c6a39f2e45a7', 3, 5, 'character-2', 'seat_c7ee029f4f0f', 'ruling', 4, '2025-03-03', '2025-03-03', '3377c9ad3ae2eadf', 1, 5, '2025-03-03', NULL, NULL),
	('0743c6a39f2e45a7', 4, 6, 'character-2', 'seat_c7ee029f4f0f', 'attended', 0, '2025-03-05', '2025-03-05', '3377c9ad3ae2eadf', 1, 6, '2025-03-05', NULL, NULL),
	('0743c6a39f2e45a7', 5, 7, 'character-2', 'seat_c7ee029f4f0f', 'ruling', 2, '2025-03-05', '2025-03-05', '3377c9ad3ae2eadf', 1, 7, '2025-03-05', NULL, NULL),
	('0743c6a39f2e45a7', 6, 8, 'character-2', 'seat_c7ee029f4f0f', 'attended', 0, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 8, '2025-03-12', NULL, NULL),
	('0743c6a39f2e45a7', 7, 9, 'character-2', 'seat_c7ee029f4f0f', 'ruling', 3, '2025-03-12', '2025-03-12', '3377c9ad3ae2eadf', 1, 9, '2025-03-12', NULL, NULL);


--
-- Data for Name: idempotency; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: league_links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.league_links VALUES
	('4bfe3aa0665e9ae5', 'd93cc78b1da0d995', 156, 156, NULL, NULL, 0, 0, '{"seasons":[],"season":null,"standings":{"league":"The Far League","season":null,"board":"players","of":"silver brought out","rows":[{"rank":1,"player":"South","character":"Rook","campaign":"The Sunken Mint","score":165,"raw":165,"dead":false,"retired":false,"campaign_id":"4bfe3aa0665e9ae5","subject":"seat_9d91454c5350","you":false,"rolled_by":"group"},{"rank":2,"player":"West","character":"Odile","campaign":"The Sunken Mint","score":120,"raw":120,"dead":false,"retired":false,"campaign_id":"4bfe3aa0665e9ae5","subject":"seat_6542a51ad3eb","you":false,"rolled_by":"group"},{"rank":3,"player":"East","character":"Yarrow","campaign":"The Sunken Mint","score":25,"raw":25,"dead":false,"retired":false,"campaign_id":"4bfe3aa0665e9ae5","subject":"seat_5cc1aa449bad","you":false,"rolled_by":"group"},{"rank":4,"player":"North","character":"Pell","campaign":"The Sunken Mint","score":0,"raw":0,"dead":true,"retired":false,"campaign_id":"4bfe3aa0665e9ae5","subject":"seat_ee22fb41751b","you":false,"rolled_by":"group"}],"next":null,"closed":false,"revisions":0,"seasons":[]},"appeals":[]}', 1798783818.8025036);


--
-- Data for Name: leagues; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.leagues VALUES
	('3377c9ad3ae2eadf', '\x7b22736561736f6e2d34223a7b22737461727473223a22323032352d30332d3131222c22656e6473223a22323032352d30332d3234222c22646561646c696e65223a22323032352d30332d3331222c22636170223a34302c22626573745f6461746573223a6e756c6c2c226d696e5f617474656e64616e6365223a6e756c6c7d7d', 0, 1798783820276658, 1798783820041944);


--
-- Data for Name: measures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.measures VALUES
	('93b9c172ec6018e2', 11, '2025-03-03', 'sessions', 1),
	('93b9c172ec6018e2', 13, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 13, '2025-03-03', 'typed_dice', 20),
	('93b9c172ec6018e2', 13, '2025-03-03', 'gm_dice', 20),
	('93b9c172ec6018e2', 14, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 14, '2025-03-03', 'typed_dice', 8),
	('93b9c172ec6018e2', 14, '2025-03-03', 'party_dice', 8),
	('93b9c172ec6018e2', 15, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 15, '2025-03-03', 'server_dice', 8),
	('93b9c172ec6018e2', 15, '2025-03-03', 'party_dice', 8),
	('93b9c172ec6018e2', 16, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 16, '2025-03-03', 'server_dice', 8),
	('93b9c172ec6018e2', 17, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 17, '2025-03-03', 'typed_dice', 10),
	('93b9c172ec6018e2', 17, '2025-03-03', 'party_dice', 10),
	('93b9c172ec6018e2', 18, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 18, '2025-03-03', 'typed_dice', 10),
	('93b9c172ec6018e2', 19, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 19, '2025-03-03', 'typed_dice', 9),
	('93b9c172ec6018e2', 19, '2025-03-03', 'party_dice', 9),
	('93b9c172ec6018e2', 23, '2025-03-03', 'challenges', 1),
	('93b9c172ec6018e2', 23, '2025-03-03', 'loot', 1),
	('93b9c172ec6018e2', 24, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 24, '2025-03-03', 'server_dice', 28),
	('93b9c172ec6018e2', 24, '2025-03-03', 'gm_dice', 28),
	('93b9c172ec6018e2', 25, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 25, '2025-03-03', 'server_dice', 9),
	('93b9c172ec6018e2', 25, '2025-03-03', 'party_dice', 9),
	('93b9c172ec6018e2', 26, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 26, '2025-03-03', 'server_dice', 7),
	('93b9c172ec6018e2', 26, '2025-03-03', 'party_dice', 7),
	('93b9c172ec6018e2', 27, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 27, '2025-03-03', 'server_dice', 7),
	('93b9c172ec6018e2', 27, '2025-03-03', 'party_dice', 7),
	('93b9c172ec6018e2', 28, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 28, '2025-03-03', 'typed_dice', 10),
	('93b9c172ec6018e2', 28, '2025-03-03', 'party_dice', 10),
	('93b9c172ec6018e2', 33, '2025-03-03', 'challenges', 1),
	('93b9c172ec6018e2', 33, '2025-03-03', 'loot', 1),
	('93b9c172ec6018e2', 34, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 34, '2025-03-03', 'server_dice', 16),
	('93b9c172ec6018e2', 34, '2025-03-03', 'gm_dice', 16),
	('93b9c172ec6018e2', 35, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 35, '2025-03-03', 'server_dice', 10),
	('93b9c172ec6018e2', 35, '2025-03-03', 'party_dice', 10),
	('93b9c172ec6018e2', 36, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 36, '2025-03-03', 'typed_dice', 10),
	('93b9c172ec6018e2', 36, '2025-03-03', 'party_dice', 10),
	('93b9c172ec6018e2', 37, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 37, '2025-03-03', 'typed_dice', 10),
	('93b9c172ec6018e2', 37, '2025-03-03', 'party_dice', 10),
	('93b9c172ec6018e2', 38, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 38, '2025-03-03', 'server_dice', 10),
	('93b9c172ec6018e2', 38, '2025-03-03', 'party_dice', 10),
	('93b9c172ec6018e2', 39, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 39, '2025-03-03', 'server_dice', 10),
	('93b9c172ec6018e2', 43, '2025-03-03', 'challenges', 1),
	('93b9c172ec6018e2', 43, '2025-03-03', 'loot', 6),
	('93b9c172ec6018e2', 44, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 44, '2025-03-03', 'server_dice', 28),
	('93b9c172ec6018e2', 44, '2025-03-03', 'gm_dice', 28),
	('93b9c172ec6018e2', 45, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 45, '2025-03-03', 'typed_dice', 10),
	('93b9c172ec6018e2', 45, '2025-03-03', 'party_dice', 10),
	('93b9c172ec6018e2', 46, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 46, '2025-03-03', 'typed_dice', 10),
	('93b9c172ec6018e2', 46, '2025-03-03', 'party_dice', 10),
	('93b9c172ec6018e2', 47, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 47, '2025-03-03', 'server_dice', 11),
	('93b9c172ec6018e2', 47, '2025-03-03', 'party_dice', 11),
	('93b9c172ec6018e2', 48, '2025-03-03', 'rolls', 1),
	('93b9c172ec6018e2', 48, '2025-03-03', 'server_dice', 8),
	('93b9c172ec6018e2', 48, '2025-03-03', 'party_dice', 8),
	('93b9c172ec6018e2', 53, '2025-03-03', 'challenges', 1),
	('93b9c172ec6018e2', 53, '2025-03-03', 'loot', 7),
	('93b9c172ec6018e2', 55, '2025-03-03', 'payouts', 1),
	('93b9c172ec6018e2', 70, '2025-03-12', 'sessions', 1),
	('93b9c172ec6018e2', 72, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 72, '2025-03-12', 'typed_dice', 24),
	('93b9c172ec6018e2', 72, '2025-03-12', 'gm_dice', 24),
	('93b9c172ec6018e2', 73, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 73, '2025-03-12', 'server_dice', 8),
	('93b9c172ec6018e2', 73, '2025-03-12', 'party_dice', 8),
	('93b9c172ec6018e2', 74, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 74, '2025-03-12', 'typed_dice', 9),
	('93b9c172ec6018e2', 74, '2025-03-12', 'party_dice', 9),
	('93b9c172ec6018e2', 75, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 75, '2025-03-12', 'server_dice', 10),
	('93b9c172ec6018e2', 75, '2025-03-12', 'party_dice', 10),
	('93b9c172ec6018e2', 76, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 76, '2025-03-12', 'typed_dice', 11),
	('93b9c172ec6018e2', 76, '2025-03-12', 'party_dice', 11),
	('93b9c172ec6018e2', 81, '2025-03-12', 'challenges', 1),
	('93b9c172ec6018e2', 81, '2025-03-12', 'loot', 5),
	('93b9c172ec6018e2', 82, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 82, '2025-03-12', 'typed_dice', 20),
	('93b9c172ec6018e2', 82, '2025-03-12', 'gm_dice', 20),
	('93b9c172ec6018e2', 83, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 83, '2025-03-12', 'server_dice', 7),
	('93b9c172ec6018e2', 83, '2025-03-12', 'party_dice', 7);
INSERT INTO public.measures VALUES
	('93b9c172ec6018e2', 84, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 84, '2025-03-12', 'server_dice', 8),
	('93b9c172ec6018e2', 84, '2025-03-12', 'party_dice', 8),
	('93b9c172ec6018e2', 85, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 85, '2025-03-12', 'typed_dice', 11),
	('93b9c172ec6018e2', 85, '2025-03-12', 'party_dice', 11),
	('93b9c172ec6018e2', 86, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 86, '2025-03-12', 'typed_dice', 9),
	('93b9c172ec6018e2', 86, '2025-03-12', 'party_dice', 9),
	('93b9c172ec6018e2', 91, '2025-03-12', 'challenges', 1),
	('93b9c172ec6018e2', 91, '2025-03-12', 'loot', 3),
	('93b9c172ec6018e2', 92, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 92, '2025-03-12', 'typed_dice', 20),
	('93b9c172ec6018e2', 92, '2025-03-12', 'gm_dice', 20),
	('93b9c172ec6018e2', 93, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 93, '2025-03-12', 'server_dice', 10),
	('93b9c172ec6018e2', 93, '2025-03-12', 'party_dice', 10),
	('93b9c172ec6018e2', 94, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 94, '2025-03-12', 'server_dice', 7),
	('93b9c172ec6018e2', 94, '2025-03-12', 'party_dice', 7),
	('93b9c172ec6018e2', 95, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 95, '2025-03-12', 'typed_dice', 11),
	('93b9c172ec6018e2', 95, '2025-03-12', 'party_dice', 11),
	('93b9c172ec6018e2', 96, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 96, '2025-03-12', 'typed_dice', 11),
	('93b9c172ec6018e2', 96, '2025-03-12', 'party_dice', 11),
	('93b9c172ec6018e2', 101, '2025-03-12', 'challenges', 1),
	('93b9c172ec6018e2', 101, '2025-03-12', 'loot', 8),
	('93b9c172ec6018e2', 102, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 102, '2025-03-12', 'server_dice', 12),
	('93b9c172ec6018e2', 102, '2025-03-12', 'gm_dice', 12),
	('93b9c172ec6018e2', 103, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 103, '2025-03-12', 'typed_dice', 11),
	('93b9c172ec6018e2', 103, '2025-03-12', 'party_dice', 11),
	('93b9c172ec6018e2', 104, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 104, '2025-03-12', 'typed_dice', 9),
	('93b9c172ec6018e2', 104, '2025-03-12', 'party_dice', 9),
	('93b9c172ec6018e2', 106, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 106, '2025-03-12', 'server_dice', 9),
	('93b9c172ec6018e2', 107, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 107, '2025-03-12', 'server_dice', 10),
	('93b9c172ec6018e2', 107, '2025-03-12', 'party_dice', 10),
	('93b9c172ec6018e2', 108, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 108, '2025-03-12', 'typed_dice', 11),
	('93b9c172ec6018e2', 108, '2025-03-12', 'party_dice', 11),
	('93b9c172ec6018e2', 112, '2025-03-12', 'challenges', 1),
	('93b9c172ec6018e2', 112, '2025-03-12', 'loot', 9),
	('93b9c172ec6018e2', 113, '2025-03-12', 'payouts', 1),
	('93b9c172ec6018e2', 117, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 117, '2025-03-12', 'server_dice', 8),
	('93b9c172ec6018e2', 117, '2025-03-12', 'gm_dice', 8),
	('93b9c172ec6018e2', 118, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 118, '2025-03-12', 'typed_dice', 9),
	('93b9c172ec6018e2', 118, '2025-03-12', 'party_dice', 9),
	('93b9c172ec6018e2', 119, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 119, '2025-03-12', 'server_dice', 11),
	('93b9c172ec6018e2', 119, '2025-03-12', 'party_dice', 11),
	('93b9c172ec6018e2', 120, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 120, '2025-03-12', 'server_dice', 7),
	('93b9c172ec6018e2', 120, '2025-03-12', 'party_dice', 7),
	('93b9c172ec6018e2', 121, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 121, '2025-03-12', 'typed_dice', 11),
	('93b9c172ec6018e2', 121, '2025-03-12', 'party_dice', 11),
	('93b9c172ec6018e2', 124, '2025-03-12', 'challenges', 1),
	('93b9c172ec6018e2', 135, '2025-03-12', 'rolls', 1),
	('93b9c172ec6018e2', 135, '2025-03-12', 'server_dice', 2),
	('93b9c172ec6018e2', 137, '2025-03-12', 'silencings', 1),
	('93b9c172ec6018e2', 138, '2025-03-12', 'rulings', 1),
	('93b9c172ec6018e2', 141, '2025-03-12', 'voided_rolls', 1),
	('93b9c172ec6018e2', 143, '2025-03-12', 'granted', 4),
	('93b9c172ec6018e2', 144, '2025-03-12', 'granted', 2),
	('4bfe3aa0665e9ae5', 7, '2025-03-01', 'rolls', 1),
	('4bfe3aa0665e9ae5', 7, '2025-03-01', 'typed_dice', 6),
	('4bfe3aa0665e9ae5', 11, '2025-03-01', 'rolls', 1),
	('4bfe3aa0665e9ae5', 11, '2025-03-01', 'typed_dice', 6),
	('4bfe3aa0665e9ae5', 15, '2025-03-01', 'rolls', 1),
	('4bfe3aa0665e9ae5', 15, '2025-03-01', 'typed_dice', 6),
	('4bfe3aa0665e9ae5', 19, '2025-03-01', 'rolls', 1),
	('4bfe3aa0665e9ae5', 19, '2025-03-01', 'typed_dice', 6),
	('4bfe3aa0665e9ae5', 23, '2025-03-03', 'sessions', 1),
	('4bfe3aa0665e9ae5', 29, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 29, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 30, '2025-03-03', 'silver', 60),
	('4bfe3aa0665e9ae5', 31, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 31, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 31, '2025-03-03', 'turns', 1),
	('4bfe3aa0665e9ae5', 32, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 32, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 33, '2025-03-03', 'silver', 35),
	('4bfe3aa0665e9ae5', 34, '2025-03-03', 'silver', 22),
	('4bfe3aa0665e9ae5', 35, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 35, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 36, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 36, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 39, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 39, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 40, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 40, '2025-03-03', 'typed_dice', 5),
	('4bfe3aa0665e9ae5', 41, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 41, '2025-03-03', 'typed_dice', 1);
INSERT INTO public.measures VALUES
	('4bfe3aa0665e9ae5', 42, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 42, '2025-03-03', 'typed_dice', 6),
	('4bfe3aa0665e9ae5', 44, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 44, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 45, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 45, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 46, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 46, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 47, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 47, '2025-03-03', 'typed_dice', 5),
	('4bfe3aa0665e9ae5', 49, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 49, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 50, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 50, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 51, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 51, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 52, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 52, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 54, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 54, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 55, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 55, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 56, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 56, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 57, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 57, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 60, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 60, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 61, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 61, '2025-03-03', 'typed_dice', 5),
	('4bfe3aa0665e9ae5', 62, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 62, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 63, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 63, '2025-03-03', 'typed_dice', 5),
	('4bfe3aa0665e9ae5', 65, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 65, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 66, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 66, '2025-03-03', 'typed_dice', 5),
	('4bfe3aa0665e9ae5', 68, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 68, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 69, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 69, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 70, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 70, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 72, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 72, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 73, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 73, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 74, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 74, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 75, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 75, '2025-03-03', 'typed_dice', 3),
	('4bfe3aa0665e9ae5', 76, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 76, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 77, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 77, '2025-03-03', 'typed_dice', 3),
	('4bfe3aa0665e9ae5', 78, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 78, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 79, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 79, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 81, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 81, '2025-03-03', 'typed_dice', 1),
	('4bfe3aa0665e9ae5', 82, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 82, '2025-03-03', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 83, '2025-03-03', 'silver', 120),
	('4bfe3aa0665e9ae5', 85, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 85, '2025-03-03', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 88, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 88, '2025-03-03', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 90, '2025-03-03', 'rolls', 1),
	('4bfe3aa0665e9ae5', 90, '2025-03-03', 'server_dice', 12),
	('4bfe3aa0665e9ae5', 91, '2025-03-12', 'sessions', 1),
	('4bfe3aa0665e9ae5', 92, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 92, '2025-03-12', 'server_dice', 6),
	('4bfe3aa0665e9ae5', 100, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 100, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 101, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 101, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 103, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 103, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 104, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 104, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 107, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 107, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 108, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 108, '2025-03-12', 'server_dice', 4),
	('4bfe3aa0665e9ae5', 109, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 109, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 110, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 110, '2025-03-12', 'server_dice', 4),
	('4bfe3aa0665e9ae5', 111, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 111, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 113, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 113, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 114, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 114, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 115, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 115, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 116, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 116, '2025-03-12', 'server_dice', 2);
INSERT INTO public.measures VALUES
	('4bfe3aa0665e9ae5', 117, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 117, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 118, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 118, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 120, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 120, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 121, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 121, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 121, '2025-03-12', 'turns', 1),
	('4bfe3aa0665e9ae5', 122, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 122, '2025-03-12', 'typed_dice', 2),
	('4bfe3aa0665e9ae5', 123, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 123, '2025-03-12', 'server_dice', 3),
	('4bfe3aa0665e9ae5', 124, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 124, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 125, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 125, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 126, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 126, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 126, '2025-03-12', 'turns', 1),
	('4bfe3aa0665e9ae5', 127, '2025-03-12', 'silver', 3),
	('4bfe3aa0665e9ae5', 128, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 128, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 128, '2025-03-12', 'turns', 1),
	('4bfe3aa0665e9ae5', 129, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 129, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 130, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 130, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 130, '2025-03-12', 'turns', 1),
	('4bfe3aa0665e9ae5', 131, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 131, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 133, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 133, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 134, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 134, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 136, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 136, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 136, '2025-03-12', 'turns', 1),
	('4bfe3aa0665e9ae5', 137, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 137, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 138, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 138, '2025-03-12', 'server_dice', 3),
	('4bfe3aa0665e9ae5', 139, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 139, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 140, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 140, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 141, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 141, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 143, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 143, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 144, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 144, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 145, '2025-03-12', 'silver', 70),
	('4bfe3aa0665e9ae5', 146, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 146, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 148, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 148, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 149, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 149, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 150, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 150, '2025-03-12', 'server_dice', 1),
	('4bfe3aa0665e9ae5', 151, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 151, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 154, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 154, '2025-03-12', 'server_dice', 2),
	('4bfe3aa0665e9ae5', 155, '2025-03-12', 'rolls', 1),
	('4bfe3aa0665e9ae5', 155, '2025-03-12', 'server_dice', 16),
	('0743c6a39f2e45a7', 4, '2025-03-03', 'sessions', 1),
	('0743c6a39f2e45a7', 5, '2025-03-03', 'rulings', 1),
	('0743c6a39f2e45a7', 6, '2025-03-05', 'sessions', 1),
	('0743c6a39f2e45a7', 7, '2025-03-05', 'rulings', 1),
	('0743c6a39f2e45a7', 8, '2025-03-12', 'sessions', 1),
	('0743c6a39f2e45a7', 9, '2025-03-12', 'rulings', 1);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.migrations VALUES
	(1),
	(2);


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.receipts VALUES
	('0743c6a39f2e45a7', 'delvebook/3377c9ad3ae2eadf/witness', 1934284, 3, 'delvebook/0743c6a39f2e45a7
3
o9md3RfpWeSDJWaG/WKnSaNo2Rn1VJwPeG209/Se9Mk=

— delvebook/0743c6a39f2e45a7 JN3cDscH3chhZ+FTW0TBDw5UEwbkmRSTDuj6FFJvDp9LdkQ144/Kf0VK4tmhNH1FRZqMHO1LXeQLwZfNMIq9db4+2w8=
— delvebook/3377c9ad3ae2eadf/witness 6MrRlQAAAABnw1kwba3p1WxdfI4ax1gnirMGn7dzWfmHUmFSfxxkpsBSxAkk7zDXbfagmHx6yLnuJRhkVnIl7bk3Af7Icq5Q+dRuBg==
', 'delvebook/3377c9ad3ae2eadf/witness+e8cad195+BHlpjO/DrgzbtaEkGqHiqn9hwszBPHP3voBGOb08BBDl'),
	('0743c6a39f2e45a7', 'delvebook/3377c9ad3ae2eadf/witness', 1934476, 5, 'delvebook/0743c6a39f2e45a7
5
Vafgw0DNmCg4q9IQ00BGfPwNw8Yc0PgrvsAJDpJ1bIE=

— delvebook/0743c6a39f2e45a7 JN3cDjAJM+F9R3NAdNOe9JGySIAg/r/Xn6+JNC4kulQBLDRw27F+sYFiX14KoyAfCIIDftT9zawTHus0I0NEFz2KzwE=
— delvebook/3377c9ad3ae2eadf/witness 6MrRlQAAAABnxfwwcfznw1wLjLu+KX3X8XRQBHEupSMZtZxU5GIn8Q+tZ/89CCfpN3BP0wZKKh3OcoUY0tZCXbeVeOIKAMAZToXECQ==
', 'delvebook/3377c9ad3ae2eadf/witness+e8cad195+BHlpjO/DrgzbtaEkGqHiqn9hwszBPHP3voBGOb08BBDl'),
	('0743c6a39f2e45a7', 'delvebook/3377c9ad3ae2eadf/witness', 1934668, 7, 'delvebook/0743c6a39f2e45a7
7
kOptDNpuGqqyfxHor/KxasETjF6qAoSaITN7imGocDQ=

— delvebook/0743c6a39f2e45a7 JN3cDgwcrrCwfT7RGPra1hfQHeOaQv1NbOCT9o5cw1L+M+9Tj2guaOP5MdHQswHNr3XnCyWVG4RbpKvmhIjtkJs/LA4=
— delvebook/3377c9ad3ae2eadf/witness 6MrRlQAAAABnyJ8wcBcNmbmC6d3BATdq/yVM81z48HKvTCaCrJClcwge9R8gXX469aJI84dVKaGAQgPC8NRFeNpITD7mzgIKQdosCw==
', 'delvebook/3377c9ad3ae2eadf/witness+e8cad195+BHlpjO/DrgzbtaEkGqHiqn9hwszBPHP3voBGOb08BBDl'),
	('0743c6a39f2e45a7', 'delvebook/3377c9ad3ae2eadf/witness', 1935340, 9, 'delvebook/0743c6a39f2e45a7
9
S15XKe4cqYbc4P5VYPnV1W14M8HnvyONNYpAdcHZEDQ=

— delvebook/0743c6a39f2e45a7 JN3cDtsoQcv2V80Tk/rXCUKgMTVlxdzfRFRQ7w1sTjtn6hkra/+W/f9291Nv+gxfRJzCFP5ldmlfFUUesTkdlXgxvAQ=
— delvebook/3377c9ad3ae2eadf/witness 6MrRlQAAAABn0dmwDBPThxrJM0iT1GnHf+XtTrLsG+q4GV9soAL1Bfg2ZGXUF/bMY0SXCr1w1lcgsHe3PnuNdb4q12c3KqnB1EGmBw==
', 'delvebook/3377c9ad3ae2eadf/witness+e8cad195+BHlpjO/DrgzbtaEkGqHiqn9hwszBPHP3voBGOb08BBDl'),
	('4bfe3aa0665e9ae5', 'delvebook/d93cc78b1da0d995/witness', 1935340, 156, 'delvebook/4bfe3aa0665e9ae5
156
7m4xaQlwRtmBJywKZT1rOIC1HpQOkJuCRua5JZI3uRU=

— delvebook/4bfe3aa0665e9ae5 jvgfim1aD/0Oc44sf55uyU0Ss8AM9kAY6ImgkoXuufOO9sG4BA1i2Ww9Pwn5JRVzipPYh/cFca9tEnATxOxgffv57AI=
— delvebook/d93cc78b1da0d995/witness NFQ7EQAAAABn0dmwBDzJtqIRdlD6VQKJK/yHVkvIHahTudhy283369/8qtYyA0DbXUmMaAETR7E8PfXOgoVu43AbdUI1PuiKbSACAw==
', 'delvebook/d93cc78b1da0d995/witness+34543b11+BMSPbX8RpSKiGvp55JmsiMCWjiNLxuC96NmM44sO4ah9');


--
-- Data for Name: renamed_players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.renamed_players VALUES
	('93b9c172ec6018e2', 'player:3508414f8f9d194eb00b86ed473cf3e6fef7e1879ac071a1754cadfdb875007e', 'text:bb36ea6d9763152966b6e9a439bde0305367cefb6b392ac5a413d1757960d412');


--
-- Data for Name: revised_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.revised_steps VALUES
	('93b9c172ec6018e2', 143, 145, 0, '\x7b22666f726d6174223a322c2273747265616d223a2239336239633137326563363031386532222c22736571223a3134332c227265636f726465645f6174223a22323032352d30332d31325431393a30303a30305a222c227574635f6f6666736574223a36302c226279223a7b22726f6c65223a22676d222c226d656d626572223a317d2c2272756c6573223a2273706565642d64756e67656f6e2f32222c22636f6d6d616e64223a7b2274797065223a22696d706f72745f726f77222c22636861726163746572223a226368617261637465722d34222c226368616e676573223a7b226c6f6f74223a347d2c22726f77223a22323032352d30322d30312f3033376433393063643465662f30222c22706c617965645f6f6e223a22323032352d30322d3031227d2c2264696365223a7b7d2c226576656e7473223a5b7b2274797065223a22726f775f696d706f72746564222c22636861726163746572223a226368617261637465722d34222c22726f77223a22323032352d30322d30312f3033376433393063643465662f30227d2c7b2274797065223a226e756d6265725f61646a7573746564222c22636861726163746572223a226368617261637465722d34222c226669656c64223a226c6f6f74222c226279223a342c226d61726b223a22696d706f7274227d5d7d');


--
-- Data for Name: rosters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rosters VALUES
	('93b9c172ec6018e2', '3377c9ad3ae2eadf', '\x5b5b7b22636861726163746572223a226368617261637465722d34222c226e616d65223a22417368222c2273656174223a22736561745f373962626437373864373534222c2273636f7265223a38392c22726177223a38392c2264656164223a66616c73657d2c7b22636861726163746572223a226368617261637465722d36222c226e616d65223a224272616d222c2273656174223a22736561745f373962626437373864373534222c2273636f7265223a3131322c22726177223a3131322c2264656164223a66616c73652c2272657469726564223a747275657d2c7b22636861726163746572223a226368617261637465722d38222c226e616d65223a22436f7261222c2273656174223a22736561745f623730326430383265393437222c2273636f7265223a36352c22726177223a36352c2264656164223a66616c73657d2c7b22636861726163746572223a226368617261637465722d3130222c226e616d65223a22446f76222c2273656174223a22736561745f393338343333306161633166222c2273636f7265223a37382c22726177223a37382c2264656164223a66616c73657d5d2c7b7d2c7b226368617261637465722d34223a22736561745f333530383431346638663964227d5d'),
	('4bfe3aa0665e9ae5', 'd93cc78b1da0d995', '\x5b5b7b22636861726163746572223a226368617261637465722d37222c226e616d65223a2250656c6c222c2273656174223a22736561745f656532326662343137353162222c2273636f7265223a302c22726177223a302c2264656164223a747275657d2c7b22636861726163746572223a226368617261637465722d3131222c226e616d65223a22596172726f77222c2273656174223a22736561745f356363316161343439626164222c2273636f7265223a32352c22726177223a32352c2264656164223a66616c73657d2c7b22636861726163746572223a226368617261637465722d3135222c226e616d65223a22526f6f6b222c2273656174223a22736561745f396439313435346335333530222c2273636f7265223a3136352c22726177223a3136352c2264656164223a66616c73657d2c7b22636861726163746572223a226368617261637465722d3139222c226e616d65223a224f64696c65222c2273656174223a22736561745f363534326135316164336562222c2273636f7265223a3132302c22726177223a3132302c2264656164223a66616c73657d2c7b22636861726163746572223a226368617261637465722d3932222c226e616d65223a224c696e6e6574222c2273656174223a22736561745f656532326662343137353162222c2273636f7265223a302c22726177223a302c2264656164223a66616c73657d5d2c7b7d2c7b7d5d'),
	('0743c6a39f2e45a7', '3377c9ad3ae2eadf', '\x5b5b7b22636861726163746572223a226368617261637465722d32222c226e616d65223a225772656e222c2273656174223a22736561745f633765653032396634663066222c2273636f7265223a31392c22726177223a31392c2264656164223a66616c73657d5d2c7b7d2c7b7d5d');


--
-- Data for Name: search_terms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_terms VALUES
	('93b9c172ec6018e2', 1, '''93b9tcampaigncreated'' ''93b9tcreatecampaign'' ''93b9tdeviceadded'' ''93b9tseattaken'' ''93b9wa'' ''93b9was'' ''93b9wbegan'' ''93b9wcampaign'' ''93b9wdelvers'' ''93b9wdungeon'' ''93b9wgm'' ''93b9wof'' ''93b9wseat'' ''93b9wsomeone'' ''93b9wspeed'' ''93b9wthe'' ''93b9wtook'' ''93b9wtuesday'''),
	('93b9c172ec6018e2', 2, '''93b9tjoinleague'' ''93b9tleaguejoined'' ''93b9wcampaign'' ''93b9wharbour'' ''93b9wjoined'' ''93b9wleague'' ''93b9wthe'''),
	('93b9c172ec6018e2', 3, '''93b9nplayer3508414f8f9d194eb00b86ed'' ''93b9tdeviceadded'' ''93b9tseattaken'' ''93b9ttakeseat'' ''93b9wa'' ''93b9was'' ''93b9wplayer'' ''93b9wseat'' ''93b9wtook'''),
	('93b9c172ec6018e2', 4, '''93b9dand'' ''93b9dash'' ''93b9dby'' ''93b9ddiplomat'' ''93b9delf'' ''93b9djoined'' ''93b9dmage'' ''93b9dparty'' ''93b9dplayed'' ''93b9dthe'' ''93b9eplayer3508414f8f9d194eb00b86ed'' ''93b9nplayer3508414f8f9d194eb00b86ed'' ''93b9tcharacter4'' ''93b9tcharactercreated'' ''93b9tcreatecharacter'' ''93b9wand'' ''93b9wash'' ''93b9wby'' ''93b9wdiplomat'' ''93b9welf'' ''93b9wjoined'' ''93b9wmage'' ''93b9wparty'' ''93b9wplayed'' ''93b9wthe'''),
	('93b9c172ec6018e2', 5, '''93b9nplayer79bbd778d754ed2a9746e47e'' ''93b9tdeviceadded'' ''93b9tseattaken'' ''93b9ttakeseat'' ''93b9wa'' ''93b9was'' ''93b9wplayer'' ''93b9wseat'' ''93b9wtook'''),
	('93b9c172ec6018e2', 6, '''93b9dand'' ''93b9dbram'' ''93b9dbrewer'' ''93b9dby'' ''93b9ddwarf'' ''93b9dfighter'' ''93b9djoined'' ''93b9dparty'' ''93b9dplayed'' ''93b9dthe'' ''93b9eplayer79bbd778d754ed2a9746e47e'' ''93b9nplayer79bbd778d754ed2a9746e47e'' ''93b9tcharacter6'' ''93b9tcharactercreated'' ''93b9tcreatecharacter'' ''93b9wand'' ''93b9wbram'' ''93b9wbrewer'' ''93b9wby'' ''93b9wdwarf'' ''93b9wfighter'' ''93b9wjoined'' ''93b9wparty'' ''93b9wplayed'' ''93b9wthe'''),
	('93b9c172ec6018e2', 7, '''93b9nplayerb702d082e9476a923e4e0548'' ''93b9tdeviceadded'' ''93b9tseattaken'' ''93b9ttakeseat'' ''93b9wa'' ''93b9was'' ''93b9wplayer'' ''93b9wseat'' ''93b9wtook'''),
	('93b9c172ec6018e2', 8, '''93b9dacrobat'' ''93b9dand'' ''93b9dby'' ''93b9dcora'' ''93b9dhuman'' ''93b9djoined'' ''93b9dparty'' ''93b9dplayed'' ''93b9dthe'' ''93b9dthief'' ''93b9eplayerb702d082e9476a923e4e0548'' ''93b9nplayerb702d082e9476a923e4e0548'' ''93b9tcharacter8'' ''93b9tcharactercreated'' ''93b9tcreatecharacter'' ''93b9wacrobat'' ''93b9wand'' ''93b9wby'' ''93b9wcora'' ''93b9whuman'' ''93b9wjoined'' ''93b9wparty'' ''93b9wplayed'' ''93b9wthe'' ''93b9wthief'''),
	('93b9c172ec6018e2', 9, '''93b9nplayer9384330aac1f1bbe43799a32'' ''93b9tdeviceadded'' ''93b9tseattaken'' ''93b9ttakeseat'' ''93b9wa'' ''93b9was'' ''93b9wplayer'' ''93b9wseat'' ''93b9wtook'''),
	('93b9c172ec6018e2', 10, '''93b9dand'' ''93b9dby'' ''93b9dcook'' ''93b9ddov'' ''93b9dhalfling'' ''93b9djoined'' ''93b9dparty'' ''93b9dplayed'' ''93b9dpriest'' ''93b9dthe'' ''93b9eplayer9384330aac1f1bbe43799a32'' ''93b9nplayer9384330aac1f1bbe43799a32'' ''93b9tcharacter10'' ''93b9tcharactercreated'' ''93b9tcreatecharacter'' ''93b9wand'' ''93b9wby'' ''93b9wcook'' ''93b9wdov'' ''93b9whalfling'' ''93b9wjoined'' ''93b9wparty'' ''93b9wplayed'' ''93b9wpriest'' ''93b9wthe'''),
	('93b9c172ec6018e2', 11, '''93b9tsessionstarted'' ''93b9tstartsession'' ''93b9w03'' ''93b9w1'' ''93b9w2025'' ''93b9wbegan'' ''93b9wglass'' ''93b9won'' ''93b9worchard'' ''93b9wsession'' ''93b9wthe'''),
	('93b9c172ec6018e2', 12, '''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tdungeondeclared'' ''93b9tdungeonentered'' ''93b9tenterdungeon'' ''93b9trerollsrefilled'' ''93b9w3'' ''93b9w30'' ''93b9wand'' ''93b9wapple'' ''93b9wdungeon'' ''93b9weach'' ''93b9wentered'' ''93b9wfor'' ''93b9wglass'' ''93b9wgoal'' ''93b9whave'' ''93b9wis'' ''93b9wits'' ''93b9wnew'' ''93b9wone'' ''93b9worchard'' ''93b9wpick'' ''93b9wre'' ''93b9wrenown'' ''93b9wrolls'' ''93b9wthe'' ''93b9wthis'' ''93b9wunbroken'' ''93b9wworth'''),
	('93b9c172ec6018e2', 13, '''93b9tchallengeopened'' ''93b9topenchallenge'' ''93b9w20d6'' ''93b9w8'' ''93b9wa'' ''93b9wdart'' ''93b9wgm'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'' ''93b9wthe'' ''93b9wtrap'''),
	('93b9c172ec6018e2', 14, '''93b9ncharacter4'' ''93b9tcharacter4'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w3'' ''93b9w8d6'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 15, '''93b9ncharacter6'' ''93b9tcharacter6'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w2'' ''93b9w8d6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 16, '''93b9ncharacter6'' ''93b9tcharacter6'' ''93b9tpoolrerolled'' ''93b9treroll'' ''93b9w2'' ''93b9w5'' ''93b9w8d6'' ''93b9wby'' ''93b9whits'' ''93b9win'' ''93b9wof'' ''93b9wplace'' ''93b9wre'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 17, '''93b9ncharacter8'' ''93b9tcharacter8'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w10d6'' ''93b9w3'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 18, '''93b9ncharacter8'' ''93b9tcharacter8'' ''93b9tpoolrerolled'' ''93b9treroll'' ''93b9w10d6'' ''93b9w2'' ''93b9w3'' ''93b9whits'' ''93b9win'' ''93b9wof'' ''93b9wplace'' ''93b9wre'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 19, '''93b9ncharacter10'' ''93b9tcharacter10'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w5'' ''93b9w9d6'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 20, '''93b9ncharacter4'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter4'' ''93b9w1'' ''93b9wand'' ''93b9wbid'' ''93b9wcancel'' ''93b9wfor'' ''93b9whit'' ''93b9wone'' ''93b9wsuccess'' ''93b9wthe'' ''93b9wto'''),
	('93b9c172ec6018e2', 21, '''93b9ncharacter6'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter6'' ''93b9w3'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 22, '''93b9ncharacter10'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter10'' ''93b9w3'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 23, '''93b9d7'' ''93b9d8'' ''93b9dcancelling'' ''93b9dhits'' ''93b9dof'' ''93b9dovercame'' ''93b9dparty'' ''93b9dthanks'' ''93b9dthe'' ''93b9dto'' ''93b9echaracter4'' ''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tchallengeresolved'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tresolvechallenge'' ''93b9trewarded'' ''93b9tstatdielost'' ''93b9w1'' ''93b9w2'' ''93b9w7'' ''93b9w8'' ''93b9wa'' ''93b9wand'' ''93b9was'' ''93b9wcancelling'' ''93b9wconsequence'' ''93b9wdart'' ''93b9wdie'' ''93b9weach'' ''93b9wexp'' ''93b9whits'' ''93b9wloot'' ''93b9wlost'' ''93b9wof'' ''93b9wovercame'' ''93b9wparty'' ''93b9wprimary'' ''93b9wspare'' ''93b9wstories'' ''93b9wstory'' ''93b9wthanks'' ''93b9wthe'' ''93b9wto'' ''93b9wtrap'' ''93b9wwith'' ''93b9wwon'''),
	('93b9c172ec6018e2', 24, '''93b9tchallengeopened'' ''93b9topenchallenge'' ''93b9w16'' ''93b9w28d6'' ''93b9wby'' ''93b9wgm'' ''93b9whits'' ''93b9wrising'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'' ''93b9wwater'''),
	('93b9c172ec6018e2', 25, '''93b9ncharacter4'' ''93b9tcharacter4'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w4'' ''93b9w9d6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 26, '''93b9ncharacter6'' ''93b9tcharacter6'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w3'' ''93b9w7d6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 27, '''93b9ncharacter8'' ''93b9tcharacter8'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w3'' ''93b9w7d6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 28, '''93b9ncharacter10'' ''93b9tcharacter10'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w10d6'' ''93b9w6'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 29, '''93b9ncharacter4'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter4'' ''93b9w4'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 30, '''93b9ncharacter6'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter6'' ''93b9w3'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 31, '''93b9ncharacter8'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter8'' ''93b9w2'' ''93b9wand'' ''93b9wbid'' ''93b9wcancel'' ''93b9wfor'' ''93b9whits'' ''93b9wone'' ''93b9wsuccess'' ''93b9wthe'' ''93b9wto'''),
	('93b9c172ec6018e2', 32, '''93b9ncharacter10'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter10'' ''93b9w5'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 33, '''93b9d14'' ''93b9d16'' ''93b9dcancelling'' ''93b9dhits'' ''93b9dof'' ''93b9dovercame'' ''93b9dparty'' ''93b9dthanks'' ''93b9dthe'' ''93b9dto'' ''93b9echaracter8'' ''93b9ncharacter10'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tchallengeresolved'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tconsequencenarrated'' ''93b9tresolvechallenge'' ''93b9trewarded'' ''93b9tstatdielost'' ''93b9w1'' ''93b9w14'' ''93b9w16'' ''93b9wa'' ''93b9was'' ''93b9wcancelling'' ''93b9wconsequence'' ''93b9wdie'' ''93b9wgutters'' ''93b9whits'' ''93b9wlantern'' ''93b9wloot'' ''93b9wlost'' ''93b9wof'' ''93b9wout'' ''93b9wovercame'' ''93b9wparty'' ''93b9wrising'' ''93b9wsecondary'' ''93b9wspare'' ''93b9wthanks'' ''93b9wthe'' ''93b9wto'' ''93b9wwater'' ''93b9wwith'' ''93b9wwon'''),
	('93b9c172ec6018e2', 34, '''93b9tchallengeopened'' ''93b9topenchallenge'' ''93b9w16d6'' ''93b9w5'' ''93b9wby'' ''93b9wcollapsing'' ''93b9wgallery'' ''93b9wgm'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 35, '''93b9ncharacter4'' ''93b9tcharacter4'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w10d6'' ''93b9w6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 36, '''93b9ncharacter6'' ''93b9tcharacter6'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w10d6'' ''93b9w6'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 37, '''93b9ncharacter8'' ''93b9tcharacter8'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w10d6'' ''93b9w4'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 38, '''93b9ncharacter10'' ''93b9tcharacter10'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w10d6'' ''93b9w3'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 39, '''93b9ncharacter10'' ''93b9tcharacter10'' ''93b9tpoolrerolled'' ''93b9treroll'' ''93b9w10d6'' ''93b9w3'' ''93b9w6'' ''93b9wby'' ''93b9whits'' ''93b9win'' ''93b9wof'' ''93b9wplace'' ''93b9wre'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 40, '''93b9ncharacter4'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter4'' ''93b9w2'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 41, '''93b9ncharacter6'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter6'' ''93b9w2'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 42, '''93b9ncharacter10'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter10'' ''93b9w1'' ''93b9wand'' ''93b9wbid'' ''93b9wcancel'' ''93b9wfor'' ''93b9whit'' ''93b9wone'' ''93b9wsuccess'' ''93b9wthe'' ''93b9wto'''),
	('93b9c172ec6018e2', 43, '''93b9d5'' ''93b9dbone'' ''93b9dcancelling'' ''93b9dcrows'' ''93b9dfound'' ''93b9dhits'' ''93b9dof'' ''93b9dovercame'' ''93b9dparty'' ''93b9dsparks'' ''93b9dthanks'' ''93b9dthe'' ''93b9dto'' ''93b9dtreasure'' ''93b9echaracter10'' ''93b9echaracter4'' ''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tchallengeresolved'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tresolvechallenge'' ''93b9trewarded'' ''93b9ttreasuregained'' ''93b9w1'' ''93b9w2'' ''93b9w3'' ''93b9w5'' ''93b9wand'' ''93b9wbone'' ''93b9wcancelling'' ''93b9wcollapsing'' ''93b9wcrows'' ''93b9wexp'' ''93b9wfound'' ''93b9wgallery'' ''93b9whits'' ''93b9wloot'' ''93b9wof'' ''93b9wovercame'' ''93b9wparty'' ''93b9wspare'' ''93b9wsparks'' ''93b9wstory'' ''93b9wthanks'' ''93b9wthe'' ''93b9wto'' ''93b9wtreasure'' ''93b9wwith'' ''93b9wwon'''),
	('93b9c172ec6018e2', 44, '''93b9tchallengeopened'' ''93b9topenchallenge'' ''93b9w11'' ''93b9w28d6'' ''93b9wa'' ''93b9wasks'' ''93b9wby'' ''93b9wdoor'' ''93b9wgm'' ''93b9whits'' ''93b9wriddles'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthat'' ''93b9wthe'''),
	('93b9c172ec6018e2', 45, '''93b9ncharacter4'' ''93b9tcharacter4'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w10d6'' ''93b9w5'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 46, '''93b9ncharacter6'' ''93b9tcharacter6'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w10d6'' ''93b9w5'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 47, '''93b9ncharacter8'' ''93b9tcharacter8'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w11d6'' ''93b9w6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 48, '''93b9ncharacter10'' ''93b9tcharacter10'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w4'' ''93b9w8d6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 49, '''93b9ncharacter4'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter4'' ''93b9w3'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 50, '''93b9ncharacter6'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter6'' ''93b9w3'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 51, '''93b9ncharacter8'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter8'' ''93b9w4'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 52, '''93b9ncharacter10'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter10'' ''93b9w1'' ''93b9wand'' ''93b9wbid'' ''93b9wcancel'' ''93b9wfor'' ''93b9whit'' ''93b9wone'' ''93b9wsuccess'' ''93b9wthe'' ''93b9wto'''),
	('93b9c172ec6018e2', 53, '''93b9d11'' ''93b9dcancelling'' ''93b9dhits'' ''93b9dof'' ''93b9dovercame'' ''93b9dparty'' ''93b9dthanks'' ''93b9dthe'' ''93b9dto'' ''93b9echaracter10'' ''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tchallengeresolved'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tresolvechallenge'' ''93b9trewarded'' ''93b9w1'' ''93b9w11'' ''93b9w2'' ''93b9wa'' ''93b9wand'' ''93b9wasks'' ''93b9wcancelling'' ''93b9wdoor'' ''93b9weach'' ''93b9wexp'' ''93b9whits'' ''93b9wloot'' ''93b9wof'' ''93b9wovercame'' ''93b9wparty'' ''93b9wriddles'' ''93b9wspare'' ''93b9wthanks'' ''93b9wthat'' ''93b9wthe'' ''93b9wto'' ''93b9wwith'' ''93b9wwon'''),
	('93b9c172ec6018e2', 54, '''93b9d5'' ''93b9dbond'' ''93b9dbroke'' ''93b9dfrom'' ''93b9dloot'' ''93b9dstole'' ''93b9dtheir'' ''93b9dwith'' ''93b9echaracter10'' ''93b9echaracter8'' ''93b9ncharacter10'' ''93b9ncharacter8'' ''93b9tbondbroken'' ''93b9tbonddescribed'' ''93b9tbreakbond'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tlootmoved'' ''93b9w5'' ''93b9wbond'' ''93b9wbroke'' ''93b9wengaged'' ''93b9wfrom'' ''93b9wloot'' ''93b9wonce'' ''93b9ws'' ''93b9wstole'' ''93b9wtheir'' ''93b9wwith'''),
	('93b9c172ec6018e2', 55, '''93b9d30'' ''93b9dfinishing'' ''93b9dfor'' ''93b9dgained'' ''93b9dglass'' ''93b9dorchard'' ''93b9drenown'' ''93b9dthe'' ''93b9echaracter10'' ''93b9echaracter4'' ''93b9echaracter6'' ''93b9echaracter8'' ''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tdungeonfinished'' ''93b9tdungeonrewardpaid'' ''93b9tfinishdungeon'' ''93b9w30'' ''93b9walive'' ''93b9wall'' ''93b9wand'' ''93b9weach'' ''93b9wfinished'' ''93b9wfinishing'' ''93b9wfor'' ''93b9wgained'' ''93b9wglass'' ''93b9wof'' ''93b9worchard'' ''93b9wout'' ''93b9wparty'' ''93b9wrenown'' ''93b9wthe'''),
	('93b9c172ec6018e2', 56, '''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tbeginrecovery'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tdungeonleft'' ''93b9trecoverybegan'' ''93b9trerollslapsed'' ''93b9wa'' ''93b9wall'' ''93b9wand'' ''93b9wbegan'' ''93b9wdungeon'' ''93b9weach'' ''93b9wglass'' ''93b9wleaving'' ''93b9wleft'' ''93b9wlost'' ''93b9won'' ''93b9worchard'' ''93b9wparty'' ''93b9wre'' ''93b9wrecovery'' ''93b9wrolls'' ''93b9wthe'' ''93b9wunused'''),
	('93b9c172ec6018e2', 57, '''93b9d3'' ''93b9dbetrayed'' ''93b9dcost'' ''93b9dhow'' ''93b9drenown'' ''93b9dtold'' ''93b9dwhich'' ''93b9echaracter10'' ''93b9echaracter8'' ''93b9ncharacter10'' ''93b9ncharacter8'' ''93b9tbetrayalreported'' ''93b9tcharacter10'' ''93b9tcharacter8'' ''93b9treportbetrayal'' ''93b9w3'' ''93b9wbetrayed'' ''93b9wcost'' ''93b9whow'' ''93b9wrenown'' ''93b9wtold'' ''93b9wwhich'''),
	('93b9c172ec6018e2', 58, '''93b9d1'' ''93b9dof'' ''93b9drenown'' ''93b9dstory'' ''93b9dtold'' ''93b9dworth'' ''93b9echaracter4'' ''93b9echaracter8'' ''93b9ncharacter4'' ''93b9ncharacter8'' ''93b9tcharacter4'' ''93b9tcharacter8'' ''93b9tstoriestold'' ''93b9ttellstories'' ''93b9w1'' ''93b9wof'' ''93b9wrenown'' ''93b9wstory'' ''93b9wtold'' ''93b9wworth'''),
	('93b9c172ec6018e2', 59, '''93b9d2'' ''93b9dof'' ''93b9drenown'' ''93b9dstories'' ''93b9dtold'' ''93b9dworth'' ''93b9echaracter10'' ''93b9echaracter6'' ''93b9ncharacter10'' ''93b9ncharacter6'' ''93b9tcharacter10'' ''93b9tcharacter6'' ''93b9tstoriestold'' ''93b9ttellstories'' ''93b9w2'' ''93b9wof'' ''93b9wrenown'' ''93b9wstories'' ''93b9wtold'' ''93b9wworth'''),
	('93b9c172ec6018e2', 60, '''93b9d2'' ''93b9dof'' ''93b9drenown'' ''93b9dstories'' ''93b9dtold'' ''93b9dworth'' ''93b9echaracter4'' ''93b9echaracter8'' ''93b9ncharacter4'' ''93b9ncharacter8'' ''93b9tcharacter4'' ''93b9tcharacter8'' ''93b9tstoriestold'' ''93b9ttellstories'' ''93b9w2'' ''93b9wof'' ''93b9wrenown'' ''93b9wstories'' ''93b9wtold'' ''93b9wworth'''),
	('93b9c172ec6018e2', 61, '''93b9d1'' ''93b9dof'' ''93b9drenown'' ''93b9dstory'' ''93b9dtold'' ''93b9dworth'' ''93b9echaracter10'' ''93b9echaracter4'' ''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tstoriestold'' ''93b9ttellstories'' ''93b9w1'' ''93b9wof'' ''93b9wrenown'' ''93b9wstory'' ''93b9wtold'' ''93b9wworth'''),
	('93b9c172ec6018e2', 62, '''93b9ncharacter4'' ''93b9tcharacter4'' ''93b9theal'' ''93b9thealed'' ''93b9w1'' ''93b9wdie'' ''93b9wfor'' ''93b9whealed'' ''93b9wloot'' ''93b9wprimary'''),
	('93b9c172ec6018e2', 63, '''93b9ncharacter4'' ''93b9tcacheloot'' ''93b9tcharacter4'' ''93b9tlootcached'' ''93b9w2'' ''93b9wcached'' ''93b9wdown'' ''93b9wdry'' ''93b9wloot'' ''93b9wthe'' ''93b9wwell'''),
	('93b9c172ec6018e2', 64, '''93b9ncharacter6'' ''93b9tcharacter6'' ''93b9theal'' ''93b9thealed'' ''93b9w1'' ''93b9wdie'' ''93b9wfor'' ''93b9whealed'' ''93b9wloot'' ''93b9wsecondary'''),
	('93b9c172ec6018e2', 65, '''93b9ncharacter6'' ''93b9tcacheloot'' ''93b9tcharacter6'' ''93b9tlootcached'' ''93b9w3'' ''93b9wcached'' ''93b9whollow'' ''93b9win'' ''93b9wloot'' ''93b9woak'' ''93b9wthe'''),
	('93b9c172ec6018e2', 66, '''93b9ncharacter10'' ''93b9tcharacter10'' ''93b9tkeeptreasure'' ''93b9ttreasurekept'' ''93b9w3'' ''93b9wbone'' ''93b9wcrows'' ''93b9wfor'' ''93b9wloot'' ''93b9wmade'' ''93b9wof'' ''93b9wpermanent'''),
	('93b9c172ec6018e2', 67, '''93b9d3'' ''93b9d5'' ''93b9dbought'' ''93b9dfor'' ''93b9dloot'' ''93b9drenown'' ''93b9echaracter10'' ''93b9ncharacter10'' ''93b9tbuyrenown'' ''93b9tcharacter10'' ''93b9trenownbought'' ''93b9w3'' ''93b9w5'' ''93b9wbought'' ''93b9wfor'' ''93b9wloot'' ''93b9wrenown'''),
	('93b9c172ec6018e2', 68, '''93b9ncharacter10'' ''93b9tcacheloot'' ''93b9tcharacter10'' ''93b9tlootcached'' ''93b9w2'' ''93b9wcached'' ''93b9whollow'' ''93b9win'' ''93b9wloot'' ''93b9woak'' ''93b9wthe'''),
	('93b9c172ec6018e2', 69, '''93b9tendrecovery'' ''93b9trecoveryended'' ''93b9wended'' ''93b9wrecovery'' ''93b9wthe'''),
	('93b9c172ec6018e2', 70, '''93b9tsessionstarted'' ''93b9tstartsession'' ''93b9w03'' ''93b9w12'' ''93b9w2'' ''93b9w2025'' ''93b9wbarrow'' ''93b9wbegan'' ''93b9wking'' ''93b9wmoth'' ''93b9wof'' ''93b9won'' ''93b9wsession'' ''93b9wthe'''),
	('93b9c172ec6018e2', 71, '''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tdungeondeclared'' ''93b9tdungeonentered'' ''93b9tenterdungeon'' ''93b9trerollsrefilled'' ''93b9ttreasurelost'' ''93b9w20'' ''93b9w3'' ''93b9wand'' ''93b9wanother'' ''93b9was'' ''93b9wbarrow'' ''93b9wbelonged'' ''93b9wbone'' ''93b9wdungeon'' ''93b9weach'' ''93b9wentered'' ''93b9wfor'' ''93b9wgoal'' ''93b9whave'' ''93b9whis'' ''93b9wis'' ''93b9wit'' ''93b9wits'' ''93b9wking'' ''93b9wlantern'' ''93b9wlapsed'' ''93b9wmoth'' ''93b9wnew'' ''93b9wof'' ''93b9wout'' ''93b9wput'' ''93b9wre'' ''93b9wrenown'' ''93b9wrolls'' ''93b9ws'' ''93b9wsparks'' ''93b9wthe'' ''93b9wthis'' ''93b9wto'' ''93b9wworth'''),
	('93b9c172ec6018e2', 72, '''93b9tchallengeopened'' ''93b9topenchallenge'' ''93b9w13'' ''93b9w24d6'' ''93b9wat'' ''93b9wghouls'' ''93b9wgm'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'' ''93b9wsupper'' ''93b9wthe'''),
	('93b9c172ec6018e2', 73, '''93b9ncharacter4'' ''93b9tcharacter4'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w5'' ''93b9w8d6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 74, '''93b9ncharacter6'' ''93b9tcharacter6'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w4'' ''93b9w9d6'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 75, '''93b9ncharacter8'' ''93b9tcharacter8'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w10d6'' ''93b9w7'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 76, '''93b9ncharacter10'' ''93b9tcharacter10'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w11d6'' ''93b9w6'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 77, '''93b9ncharacter4'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter4'' ''93b9w3'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 78, '''93b9ncharacter6'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter6'' ''93b9w1'' ''93b9wand'' ''93b9wbid'' ''93b9wcancel'' ''93b9wfor'' ''93b9whit'' ''93b9wone'' ''93b9wsuccess'' ''93b9wthe'' ''93b9wto'''),
	('93b9c172ec6018e2', 79, '''93b9ncharacter8'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter8'' ''93b9w4'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 80, '''93b9ncharacter10'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter10'' ''93b9w3'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 81, '''93b9d11'' ''93b9d13'' ''93b9dcancelling'' ''93b9dhits'' ''93b9dof'' ''93b9dovercame'' ''93b9dparty'' ''93b9dthanks'' ''93b9dthe'' ''93b9dto'' ''93b9echaracter6'' ''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tchallengeresolved'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tconsequencenarrated'' ''93b9tresolvechallenge'' ''93b9trewarded'' ''93b9tstatdielost'' ''93b9w1'' ''93b9w11'' ''93b9w13'' ''93b9w2'' ''93b9wa'' ''93b9wand'' ''93b9was'' ''93b9wat'' ''93b9wcancelling'' ''93b9wconsequence'' ''93b9wdie'' ''93b9weach'' ''93b9wexp'' ''93b9wghouls'' ''93b9wheard'' ''93b9whits'' ''93b9wloot'' ''93b9wlost'' ''93b9wof'' ''93b9wovercame'' ''93b9wparty'' ''93b9wsecondary'' ''93b9wsomething'' ''93b9wspare'' ''93b9wstory'' ''93b9wsupper'' ''93b9wthanks'' ''93b9wthat'' ''93b9wthe'' ''93b9wto'' ''93b9wwith'' ''93b9wwon'''),
	('93b9c172ec6018e2', 82, '''93b9tchallengeopened'' ''93b9topenchallenge'' ''93b9w10'' ''93b9w20d6'' ''93b9wcollapsing'' ''93b9wgallery'' ''93b9wgm'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'' ''93b9wthe'''),
	('93b9c172ec6018e2', 83, '''93b9ncharacter4'' ''93b9tcharacter4'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w3'' ''93b9w7d6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 84, '''93b9ncharacter6'' ''93b9tcharacter6'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w4'' ''93b9w8d6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 85, '''93b9ncharacter8'' ''93b9tcharacter8'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w11d6'' ''93b9w4'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 86, '''93b9ncharacter10'' ''93b9tcharacter10'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w7'' ''93b9w9d6'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 87, '''93b9ncharacter4'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter4'' ''93b9w1'' ''93b9wand'' ''93b9wbid'' ''93b9wcancel'' ''93b9wfor'' ''93b9whit'' ''93b9wone'' ''93b9wsuccess'' ''93b9wthe'' ''93b9wto'''),
	('93b9c172ec6018e2', 88, '''93b9ncharacter6'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter6'' ''93b9w2'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 89, '''93b9ncharacter8'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter8'' ''93b9w2'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 90, '''93b9ncharacter10'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter10'' ''93b9w5'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 91, '''93b9d10'' ''93b9dcancelling'' ''93b9dhits'' ''93b9dof'' ''93b9dovercame'' ''93b9dparty'' ''93b9dthanks'' ''93b9dthe'' ''93b9dto'' ''93b9echaracter4'' ''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tchallengeresolved'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tresolvechallenge'' ''93b9trewarded'' ''93b9w1'' ''93b9w10'' ''93b9w2'' ''93b9wand'' ''93b9wcancelling'' ''93b9wcollapsing'' ''93b9wexp'' ''93b9wgallery'' ''93b9whits'' ''93b9wloot'' ''93b9wof'' ''93b9wovercame'' ''93b9wparty'' ''93b9wspare'' ''93b9wstory'' ''93b9wthanks'' ''93b9wthe'' ''93b9wto'' ''93b9wwith'' ''93b9wwon'''),
	('93b9c172ec6018e2', 92, '''93b9tchallengeopened'' ''93b9topenchallenge'' ''93b9w20d6'' ''93b9w9'' ''93b9wgm'' ''93b9whits'' ''93b9wogre'' ''93b9wreported'' ''93b9wrolled'' ''93b9wsleeping'' ''93b9wthe'''),
	('93b9c172ec6018e2', 93, '''93b9ncharacter4'' ''93b9tcharacter4'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w10d6'' ''93b9w4'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 94, '''93b9ncharacter6'' ''93b9tcharacter6'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w5'' ''93b9w7d6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 95, '''93b9ncharacter8'' ''93b9tcharacter8'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w11d6'' ''93b9w6'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 96, '''93b9ncharacter10'' ''93b9tcharacter10'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w11d6'' ''93b9w5'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 97, '''93b9ncharacter4'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter4'' ''93b9w1'' ''93b9wbid'' ''93b9wcancel'' ''93b9whit'' ''93b9wto'''),
	('93b9c172ec6018e2', 98, '''93b9ncharacter6'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter6'' ''93b9w2'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 99, '''93b9ncharacter8'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter8'' ''93b9w3'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 100, '''93b9ncharacter10'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter10'' ''93b9w1'' ''93b9wand'' ''93b9wbid'' ''93b9wcancel'' ''93b9wfor'' ''93b9whit'' ''93b9wone'' ''93b9wsuccess'' ''93b9wthe'' ''93b9wto''');
INSERT INTO public.search_terms VALUES
	('93b9c172ec6018e2', 101, '''93b9d7'' ''93b9d9'' ''93b9dcancelling'' ''93b9dhits'' ''93b9dof'' ''93b9dovercame'' ''93b9dparty'' ''93b9dthanks'' ''93b9dthe'' ''93b9dto'' ''93b9echaracter10'' ''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tchallengeresolved'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tconsequencenarrated'' ''93b9tresolvechallenge'' ''93b9trewarded'' ''93b9w1'' ''93b9w2'' ''93b9w3'' ''93b9w7'' ''93b9w9'' ''93b9wa'' ''93b9wand'' ''93b9wcancelling'' ''93b9wconsequence'' ''93b9wexp'' ''93b9wheard'' ''93b9whits'' ''93b9whour'' ''93b9wloot'' ''93b9wlost'' ''93b9wof'' ''93b9wogre'' ''93b9wovercame'' ''93b9wparty'' ''93b9wsleeping'' ''93b9wsomething'' ''93b9wspare'' ''93b9wstories'' ''93b9wstory'' ''93b9wthanks'' ''93b9wthat'' ''93b9wthe'' ''93b9wto'' ''93b9wwith'' ''93b9wwon'''),
	('93b9c172ec6018e2', 102, '''93b9tchallengeopened'' ''93b9topenchallenge'' ''93b9w12d6'' ''93b9w5'' ''93b9wby'' ''93b9wgm'' ''93b9whits'' ''93b9wkeeper'' ''93b9wprice'' ''93b9wrolled'' ''93b9ws'' ''93b9wserver'' ''93b9wthe'' ''93b9wtoll'''),
	('93b9c172ec6018e2', 103, '''93b9ncharacter4'' ''93b9tcharacter4'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w11d6'' ''93b9w6'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 104, '''93b9ncharacter6'' ''93b9tcharacter6'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w3'' ''93b9w9d6'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 126, '''93b9ncharacter4'' ''93b9tcacheloot'' ''93b9tcharacter4'' ''93b9tlootcached'' ''93b9w1'' ''93b9wcached'' ''93b9whollow'' ''93b9win'' ''93b9wloot'' ''93b9woak'' ''93b9wthe'''),
	('93b9c172ec6018e2', 105, '''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9tbonddescribed'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9toffermade'' ''93b9treroll'' ''93b9wa'' ''93b9wbond'' ''93b9win'' ''93b9woffered'' ''93b9wone'' ''93b9wraised'' ''93b9wre'' ''93b9wroll'' ''93b9ws'' ''93b9wtemple'' ''93b9wwith'''),
	('93b9c172ec6018e2', 106, '''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9tacceptoffer'' ''93b9tbondrerollgiven'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tofferclosed'' ''93b9tpoolrerolled'' ''93b9w3'' ''93b9w9d6'' ''93b9wa'' ''93b9waccepted'' ''93b9wbond'' ''93b9wby'' ''93b9wgave'' ''93b9whits'' ''93b9win'' ''93b9wof'' ''93b9woffer'' ''93b9wplace'' ''93b9wre'' ''93b9wroll'' ''93b9wrolled'' ''93b9ws'' ''93b9wserver'' ''93b9wthe'' ''93b9wtheir'' ''93b9wto'' ''93b9wwas'''),
	('93b9c172ec6018e2', 107, '''93b9ncharacter8'' ''93b9tcharacter8'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w10d6'' ''93b9w5'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 108, '''93b9ncharacter10'' ''93b9tcharacter10'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w11d6'' ''93b9w7'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 109, '''93b9ncharacter4'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter4'' ''93b9w2'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 110, '''93b9ncharacter8'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter8'' ''93b9w1'' ''93b9wbid'' ''93b9wcancel'' ''93b9whit'' ''93b9wto'''),
	('93b9c172ec6018e2', 111, '''93b9ncharacter10'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter10'' ''93b9w2'' ''93b9wand'' ''93b9wbid'' ''93b9wcancel'' ''93b9wfor'' ''93b9whits'' ''93b9wone'' ''93b9wsuccess'' ''93b9wthe'' ''93b9wto'''),
	('93b9c172ec6018e2', 112, '''93b9d5'' ''93b9dcancelling'' ''93b9dfound'' ''93b9dhits'' ''93b9dof'' ''93b9dovercame'' ''93b9dparty'' ''93b9dring'' ''93b9dsparks'' ''93b9dthanks'' ''93b9dthe'' ''93b9dto'' ''93b9dtreasure'' ''93b9echaracter10'' ''93b9echaracter4'' ''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tchallengeresolved'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tresolvechallenge'' ''93b9trewarded'' ''93b9ttreasuregained'' ''93b9w1'' ''93b9w3'' ''93b9w4'' ''93b9w5'' ''93b9wand'' ''93b9wcancelling'' ''93b9wexp'' ''93b9wfound'' ''93b9whits'' ''93b9wkeeper'' ''93b9wloot'' ''93b9wof'' ''93b9wovercame'' ''93b9wparty'' ''93b9wprice'' ''93b9wring'' ''93b9ws'' ''93b9wspare'' ''93b9wsparks'' ''93b9wthanks'' ''93b9wthe'' ''93b9wto'' ''93b9wtoll'' ''93b9wtreasure'' ''93b9wwith'' ''93b9wwon'''),
	('93b9c172ec6018e2', 113, '''93b9d20'' ''93b9dbarrow'' ''93b9dfinishing'' ''93b9dfor'' ''93b9dgained'' ''93b9dking'' ''93b9dmoth'' ''93b9dof'' ''93b9drenown'' ''93b9dthe'' ''93b9echaracter10'' ''93b9echaracter4'' ''93b9echaracter6'' ''93b9echaracter8'' ''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tdungeonfinished'' ''93b9tdungeonrewardpaid'' ''93b9tfinishdungeon'' ''93b9tgoalrevealed'' ''93b9w20'' ''93b9walive'' ''93b9wall'' ''93b9wand'' ''93b9wbarrow'' ''93b9weach'' ''93b9wfinished'' ''93b9wfinishing'' ''93b9wfor'' ''93b9wgained'' ''93b9wgoal'' ''93b9whis'' ''93b9wking'' ''93b9wlantern'' ''93b9wmoth'' ''93b9wof'' ''93b9wout'' ''93b9wparty'' ''93b9wput'' ''93b9wrenown'' ''93b9wthe'' ''93b9wwas'''),
	('93b9c172ec6018e2', 114, '''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tbeginrecovery'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tdungeonleft'' ''93b9trecoverybegan'' ''93b9trerollslapsed'' ''93b9wa'' ''93b9wall'' ''93b9wand'' ''93b9wbarrow'' ''93b9wbegan'' ''93b9wdungeon'' ''93b9weach'' ''93b9wking'' ''93b9wleaving'' ''93b9wleft'' ''93b9wlost'' ''93b9wmoth'' ''93b9wof'' ''93b9won'' ''93b9wparty'' ''93b9wre'' ''93b9wrecovery'' ''93b9wrolls'' ''93b9wthe'' ''93b9wunused'''),
	('93b9c172ec6018e2', 115, '''93b9d3'' ''93b9dof'' ''93b9drenown'' ''93b9dstories'' ''93b9dtold'' ''93b9dworth'' ''93b9echaracter4'' ''93b9echaracter8'' ''93b9ncharacter4'' ''93b9ncharacter8'' ''93b9tcharacter4'' ''93b9tcharacter8'' ''93b9tstoriestold'' ''93b9ttellstories'' ''93b9w3'' ''93b9wof'' ''93b9wrenown'' ''93b9wstories'' ''93b9wtold'' ''93b9wworth'''),
	('93b9c172ec6018e2', 116, '''93b9d3'' ''93b9dof'' ''93b9drenown'' ''93b9dstories'' ''93b9dtold'' ''93b9dworth'' ''93b9echaracter4'' ''93b9echaracter8'' ''93b9ncharacter4'' ''93b9ncharacter8'' ''93b9tcharacter4'' ''93b9tcharacter8'' ''93b9tstoriestold'' ''93b9ttellstories'' ''93b9w3'' ''93b9wof'' ''93b9wrenown'' ''93b9wstories'' ''93b9wtold'' ''93b9wworth'''),
	('93b9c172ec6018e2', 117, '''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9tcachesought'' ''93b9tchallengeopened'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9topenchallenge'' ''93b9w3'' ''93b9w8d6'' ''93b9wat'' ''93b9wby'' ''93b9wcache'' ''93b9wdigging'' ''93b9wdown'' ''93b9wdry'' ''93b9wgm'' ''93b9whits'' ''93b9whollow'' ''93b9win'' ''93b9wis'' ''93b9woak'' ''93b9wrolled'' ''93b9ws'' ''93b9wsavings'' ''93b9wserver'' ''93b9wstake'' ''93b9wthe'' ''93b9wup'' ''93b9wwell'''),
	('93b9c172ec6018e2', 118, '''93b9ncharacter4'' ''93b9tcharacter4'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w5'' ''93b9w9d6'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 119, '''93b9ncharacter6'' ''93b9tcharacter6'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w11d6'' ''93b9w7'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 120, '''93b9ncharacter8'' ''93b9tcharacter8'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w6'' ''93b9w7d6'' ''93b9wby'' ''93b9whits'' ''93b9wrolled'' ''93b9wserver'' ''93b9wthe'''),
	('93b9c172ec6018e2', 121, '''93b9ncharacter10'' ''93b9tcharacter10'' ''93b9tpoolrolled'' ''93b9troll'' ''93b9w11d6'' ''93b9w5'' ''93b9whits'' ''93b9wreported'' ''93b9wrolled'''),
	('93b9c172ec6018e2', 122, '''93b9ncharacter6'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter6'' ''93b9w2'' ''93b9wbid'' ''93b9wcancel'' ''93b9whits'' ''93b9wto'''),
	('93b9c172ec6018e2', 123, '''93b9ncharacter8'' ''93b9tbid'' ''93b9tbidplaced'' ''93b9tcharacter8'' ''93b9w0'' ''93b9wand'' ''93b9wbid'' ''93b9wcancel'' ''93b9wfor'' ''93b9whits'' ''93b9wone'' ''93b9wsuccess'' ''93b9wthe'' ''93b9wto'''),
	('93b9c172ec6018e2', 124, '''93b9d2'' ''93b9d3'' ''93b9dcancelling'' ''93b9dhits'' ''93b9dof'' ''93b9dovercame'' ''93b9dparty'' ''93b9dthanks'' ''93b9dthe'' ''93b9dto'' ''93b9echaracter8'' ''93b9ncharacter10'' ''93b9ncharacter4'' ''93b9ncharacter6'' ''93b9ncharacter8'' ''93b9tcachedlootlost'' ''93b9tcachefetched'' ''93b9tchallengeresolved'' ''93b9tcharacter10'' ''93b9tcharacter4'' ''93b9tcharacter6'' ''93b9tcharacter8'' ''93b9tresolvechallenge'' ''93b9w1'' ''93b9w2'' ''93b9w3'' ''93b9wa'' ''93b9was'' ''93b9wcache'' ''93b9wcached'' ''93b9wcancelling'' ''93b9wconsequence'' ''93b9wdigging'' ''93b9wfetched'' ''93b9whits'' ''93b9wloot'' ''93b9wlost'' ''93b9wof'' ''93b9wovercame'' ''93b9wparty'' ''93b9ws'' ''93b9wsavings'' ''93b9wthanks'' ''93b9wthe'' ''93b9wto'' ''93b9wup'' ''93b9wwas'''),
	('93b9c172ec6018e2', 125, '''93b9d3'' ''93b9d5'' ''93b9dbought'' ''93b9dfor'' ''93b9dloot'' ''93b9drenown'' ''93b9echaracter4'' ''93b9ncharacter4'' ''93b9tbuyrenown'' ''93b9tcharacter4'' ''93b9trenownbought'' ''93b9w3'' ''93b9w5'' ''93b9wbought'' ''93b9wfor'' ''93b9wloot'' ''93b9wrenown'''),
	('4bfe3aa0665e9ae5', 102, '''4bfetboxruledon'' ''4bfetruleonbox'' ''4bfewbox'' ''4bfewheld'' ''4bfewis'' ''4bfewthe'' ''4bfewwhat'' ''4bfewwhole'''),
	('93b9c172ec6018e2', 127, '''93b9d10'' ''93b9d50'' ''93b9dbought'' ''93b9dfor'' ''93b9dloot'' ''93b9drenown'' ''93b9echaracter6'' ''93b9ncharacter6'' ''93b9tbuyrenown'' ''93b9tcharacter6'' ''93b9trenownbought'' ''93b9w10'' ''93b9w50'' ''93b9wbought'' ''93b9wfor'' ''93b9wloot'' ''93b9wrenown'''),
	('93b9c172ec6018e2', 128, '''93b9ncharacter6'' ''93b9tcacheloot'' ''93b9tcharacter6'' ''93b9tlootcached'' ''93b9w1'' ''93b9wcached'' ''93b9wchapel'' ''93b9wloot'' ''93b9wstep'' ''93b9wthe'' ''93b9wunder'''),
	('4bfe3aa0665e9ae5', 1, '''4bfetcampaigncreated'' ''4bfetcreatecampaign'' ''4bfetdeviceadded'' ''4bfetseattaken'' ''4bfewa'' ''4bfewas'' ''4bfewbegan'' ''4bfewcampaign'' ''4bfewdungeon'' ''4bfewgm'' ''4bfewmint'' ''4bfewof'' ''4bfewplungin'' ''4bfewseat'' ''4bfewsomeone'' ''4bfewsunken'' ''4bfewthe'' ''4bfewtook'''),
	('4bfe3aa0665e9ae5', 2, '''4bfenplayeree22fb41751bb8073622b941'' ''4bfetdeviceadded'' ''4bfetseattaken'' ''4bfettakeseat'' ''4bfewa'' ''4bfewas'' ''4bfewplayer'' ''4bfewseat'' ''4bfewtook'''),
	('4bfe3aa0665e9ae5', 3, '''4bfenplayer5cc1aa449bad5eb19f0a973c'' ''4bfetdeviceadded'' ''4bfetseattaken'' ''4bfettakeseat'' ''4bfewa'' ''4bfewas'' ''4bfewplayer'' ''4bfewseat'' ''4bfewtook'''),
	('4bfe3aa0665e9ae5', 4, '''4bfenplayer9d91454c5350058f9d8a8bdc'' ''4bfetdeviceadded'' ''4bfetseattaken'' ''4bfettakeseat'' ''4bfewa'' ''4bfewas'' ''4bfewplayer'' ''4bfewseat'' ''4bfewtook'''),
	('4bfe3aa0665e9ae5', 5, '''4bfenplayer6542a51ad3eb61f71550e42f'' ''4bfetdeviceadded'' ''4bfetseattaken'' ''4bfettakeseat'' ''4bfewa'' ''4bfewas'' ''4bfewplayer'' ''4bfewseat'' ''4bfewtook'''),
	('4bfe3aa0665e9ae5', 6, '''4bfetdefinespell'' ''4bfetlorenamed'' ''4bfetspelldefined'' ''4bfew1'' ''4bfew10'' ''4bfew2'' ''4bfew3'' ''4bfew4'' ''4bfew5'' ''4bfew6'' ''4bfew8'' ''4bfewa'' ''4bfewall'' ''4bfewarmour'' ''4bfewas'' ''4bfewcosts'' ''4bfewdamage'' ''4bfewdown'' ''4bfewignoring'' ''4bfewspark'' ''4bfewspell'' ''4bfewstamina'' ''4bfewthat'' ''4bfewwas'' ''4bfewwith'' ''4bfewwritten'''),
	('4bfe3aa0665e9ae5', 7, '''4bfed21'' ''4bfed6'' ''4bfed8'' ''4bfedability'' ''4bfedand'' ''4bfedby'' ''4bfedjoined'' ''4bfedknife'' ''4bfedlantern'' ''4bfedluck'' ''4bfedpell'' ''4bfedplayed'' ''4bfedprovisions'' ''4bfedrucksack'' ''4bfedsilver'' ''4bfedstamina'' ''4bfedwith'' ''4bfeeplayeree22fb41751bb8073622b941'' ''4bfencharacter7'' ''4bfenplayeree22fb41751bb8073622b941'' ''4bfetcharacter7'' ''4bfetcharactercreated'' ''4bfetcreatecharacter'' ''4bfetitemgained'' ''4bfew21'' ''4bfew3'' ''4bfew6'' ''4bfew8'' ''4bfewa'' ''4bfewability'' ''4bfewand'' ''4bfewas'' ''4bfewby'' ''4bfewcounts'' ''4bfewitem'' ''4bfewjoined'' ''4bfewknife'' ''4bfewlantern'' ''4bfewlight'' ''4bfewluck'' ''4bfewmeals'' ''4bfewpell'' ''4bfewplain'' ''4bfewplayed'' ''4bfewprovisions'' ''4bfewrucksack'' ''4bfews'' ''4bfewsilver'' ''4bfewstamina'' ''4bfewtokens'' ''4bfewwith'''),
	('4bfe3aa0665e9ae5', 8, '''4bfencharacter7'' ''4bfetbackgroundentered'' ''4bfetcharacter7'' ''4bfetenterbackground'' ''4bfew2'' ''4bfewa'' ''4bfewbackground'' ''4bfewbailiff'' ''4bfewentered'' ''4bfewfighting'' ''4bfewpossessions'' ''4bfewskills'' ''4bfewstrength'' ''4bfewsword'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 9, '''4bfencharacter7'' ''4bfetbackgroundruledon'' ''4bfetcharacter7'' ''4bfetitemgained'' ''4bfetlorenamed'' ''4bfetruleonbackground'' ''4bfetskillset'' ''4bfew2'' ''4bfewapproved'' ''4bfewat'' ''4bfewbackground'' ''4bfewbailiff'' ''4bfewfighting'' ''4bfewhas'' ''4bfewrank'' ''4bfews'' ''4bfewstrength'' ''4bfewsword'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 10, '''4bfencharacter7'' ''4bfetcharacter7'' ''4bfetwield'' ''4bfetwielded'' ''4bfewhand'' ''4bfewhas'' ''4bfewin'' ''4bfewsword'''),
	('4bfe3aa0665e9ae5', 11, '''4bfed10'' ''4bfed15'' ''4bfed5'' ''4bfed7'' ''4bfedability'' ''4bfedand'' ''4bfedby'' ''4bfedjoined'' ''4bfedknife'' ''4bfedlantern'' ''4bfedluck'' ''4bfedplayed'' ''4bfedprovisions'' ''4bfedrucksack'' ''4bfedsilver'' ''4bfedstamina'' ''4bfedwith'' ''4bfedyarrow'' ''4bfeeplayer5cc1aa449bad5eb19f0a973c'' ''4bfencharacter11'' ''4bfenplayer5cc1aa449bad5eb19f0a973c'' ''4bfetcharacter11'' ''4bfetcharactercreated'' ''4bfetcreatecharacter'' ''4bfetitemgained'' ''4bfew10'' ''4bfew15'' ''4bfew3'' ''4bfew5'' ''4bfew6'' ''4bfew7'' ''4bfewa'' ''4bfewability'' ''4bfewand'' ''4bfewas'' ''4bfewby'' ''4bfewcounts'' ''4bfewitem'' ''4bfewjoined'' ''4bfewknife'' ''4bfewlantern'' ''4bfewlight'' ''4bfewluck'' ''4bfewmeals'' ''4bfewplain'' ''4bfewplayed'' ''4bfewprovisions'' ''4bfewrucksack'' ''4bfews'' ''4bfewsilver'' ''4bfewstamina'' ''4bfewtokens'' ''4bfewwith'' ''4bfewyarrow'''),
	('4bfe3aa0665e9ae5', 12, '''4bfencharacter11'' ''4bfetbackgroundentered'' ''4bfetcharacter11'' ''4bfetenterbackground'' ''4bfew2'' ''4bfewa'' ''4bfewbackground'' ''4bfewbarber'' ''4bfewentered'' ''4bfewfighting'' ''4bfewhealing'' ''4bfewmace'' ''4bfewpossessions'' ''4bfewskills'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 13, '''4bfencharacter11'' ''4bfetbackgroundruledon'' ''4bfetcharacter11'' ''4bfetitemgained'' ''4bfetlorenamed'' ''4bfetruleonbackground'' ''4bfetskillset'' ''4bfew2'' ''4bfewapproved'' ''4bfewat'' ''4bfewbackground'' ''4bfewbarber'' ''4bfewfighting'' ''4bfewhas'' ''4bfewhealing'' ''4bfewmace'' ''4bfewrank'' ''4bfews'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 14, '''4bfencharacter11'' ''4bfetcharacter11'' ''4bfetwield'' ''4bfetwielded'' ''4bfewhand'' ''4bfewhas'' ''4bfewin'' ''4bfewmace'''),
	('4bfe3aa0665e9ae5', 15, '''4bfed18'' ''4bfed5'' ''4bfed9'' ''4bfedability'' ''4bfedand'' ''4bfedby'' ''4bfedjoined'' ''4bfedknife'' ''4bfedlantern'' ''4bfedluck'' ''4bfedplayed'' ''4bfedprovisions'' ''4bfedrook'' ''4bfedrucksack'' ''4bfedsilver'' ''4bfedstamina'' ''4bfedwith'' ''4bfeeplayer9d91454c5350058f9d8a8bdc'' ''4bfencharacter15'' ''4bfenplayer9d91454c5350058f9d8a8bdc'' ''4bfetcharacter15'' ''4bfetcharactercreated'' ''4bfetcreatecharacter'' ''4bfetitemgained'' ''4bfew18'' ''4bfew3'' ''4bfew5'' ''4bfew6'' ''4bfew9'' ''4bfewa'' ''4bfewability'' ''4bfewand'' ''4bfewas'' ''4bfewby'' ''4bfewcounts'' ''4bfewitem'' ''4bfewjoined'' ''4bfewknife'' ''4bfewlantern'' ''4bfewlight'' ''4bfewluck'' ''4bfewmeals'' ''4bfewplain'' ''4bfewplayed'' ''4bfewprovisions'' ''4bfewrook'' ''4bfewrucksack'' ''4bfews'' ''4bfewsilver'' ''4bfewstamina'' ''4bfewtokens'' ''4bfewwith'''),
	('4bfe3aa0665e9ae5', 16, '''4bfencharacter15'' ''4bfetbackgroundentered'' ''4bfetcharacter15'' ''4bfetenterbackground'' ''4bfew2'' ''4bfew20'' ''4bfew3'' ''4bfewa'' ''4bfewammunition'' ''4bfewarchery'' ''4bfewarrows'' ''4bfewawareness'' ''4bfewbackground'' ''4bfewbow'' ''4bfewentered'' ''4bfewlongbow'' ''4bfewpoacher'' ''4bfewpossessions'' ''4bfewskills'' ''4bfewslots'' ''4bfewthe'' ''4bfewuses'''),
	('4bfe3aa0665e9ae5', 17, '''4bfencharacter15'' ''4bfetbackgroundruledon'' ''4bfetcharacter15'' ''4bfetitemgained'' ''4bfetlorenamed'' ''4bfetruleonbackground'' ''4bfetskillset'' ''4bfew2'' ''4bfew20'' ''4bfew3'' ''4bfewa'' ''4bfewammunition'' ''4bfewapproved'' ''4bfewarchery'' ''4bfewarrows'' ''4bfewas'' ''4bfewat'' ''4bfewawareness'' ''4bfewbackground'' ''4bfewbow'' ''4bfewcounts'' ''4bfewhas'' ''4bfewlongbow'' ''4bfewpoacher'' ''4bfewrank'' ''4bfews'' ''4bfewslots'' ''4bfewuses'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 18, '''4bfencharacter15'' ''4bfetcharacter15'' ''4bfetwield'' ''4bfetwielded'' ''4bfewhand'' ''4bfewhas'' ''4bfewin'' ''4bfewlongbow'''),
	('4bfe3aa0665e9ae5', 103, '''4bfetdrawon'' ''4bfetencounterbegan'' ''4bfetstackrefilled'' ''4bfettokendrawn'' ''4bfewan'' ''4bfewback'' ''4bfewby'' ''4bfewdrawn'' ''4bfewencounter'' ''4bfewend'' ''4bfewin'' ''4bfewis'' ''4bfewof'' ''4bfewround'' ''4bfewserver'' ''4bfewstack'' ''4bfewthe'' ''4bfewthere'' ''4bfewtokens'' ''4bfewwas'' ''4bfewwent'''),
	('4bfe3aa0665e9ae5', 19, '''4bfed16'' ''4bfed4'' ''4bfed6'' ''4bfed8'' ''4bfedability'' ''4bfedand'' ''4bfedby'' ''4bfedjoined'' ''4bfedknife'' ''4bfedlantern'' ''4bfedluck'' ''4bfedodile'' ''4bfedplayed'' ''4bfedprovisions'' ''4bfedrucksack'' ''4bfedsilver'' ''4bfedstamina'' ''4bfedwith'' ''4bfeeplayer6542a51ad3eb61f71550e42f'' ''4bfencharacter19'' ''4bfenplayer6542a51ad3eb61f71550e42f'' ''4bfetcharacter19'' ''4bfetcharactercreated'' ''4bfetcreatecharacter'' ''4bfetitemgained'' ''4bfew16'' ''4bfew3'' ''4bfew4'' ''4bfew6'' ''4bfew8'' ''4bfewa'' ''4bfewability'' ''4bfewand'' ''4bfewas'' ''4bfewby'' ''4bfewcounts'' ''4bfewitem'' ''4bfewjoined'' ''4bfewknife'' ''4bfewlantern'' ''4bfewlight'' ''4bfewluck'' ''4bfewmeals'' ''4bfewodile'' ''4bfewplain'' ''4bfewplayed'' ''4bfewprovisions'' ''4bfewrucksack'' ''4bfews'' ''4bfewsilver'' ''4bfewstamina'' ''4bfewtokens'' ''4bfewwith'''),
	('4bfe3aa0665e9ae5', 20, '''4bfencharacter19'' ''4bfetbackgroundentered'' ''4bfetcharacter19'' ''4bfetenterbackground'' ''4bfew1'' ''4bfew3'' ''4bfewa'' ''4bfewbackground'' ''4bfewentered'' ''4bfewfighting'' ''4bfewlamp'' ''4bfewpossessions'' ''4bfewskills'' ''4bfewspark'' ''4bfewstaff'' ''4bfewthe'' ''4bfewwizard'''),
	('4bfe3aa0665e9ae5', 21, '''4bfencharacter19'' ''4bfetbackgroundruledon'' ''4bfetcharacter19'' ''4bfetitemgained'' ''4bfetlorenamed'' ''4bfetruleonbackground'' ''4bfetskillset'' ''4bfew1'' ''4bfew3'' ''4bfewapproved'' ''4bfewat'' ''4bfewbackground'' ''4bfewfighting'' ''4bfewhas'' ''4bfewlamp'' ''4bfewrank'' ''4bfews'' ''4bfewspark'' ''4bfewstaff'' ''4bfewwas'' ''4bfewwizard'''),
	('4bfe3aa0665e9ae5', 22, '''4bfencharacter19'' ''4bfetcharacter19'' ''4bfetwield'' ''4bfetwielded'' ''4bfewhand'' ''4bfewhas'' ''4bfewin'' ''4bfewstaff'''),
	('4bfe3aa0665e9ae5', 23, '''4bfetsessionstarted'' ''4bfetstartsession'' ''4bfew03'' ''4bfew1'' ''4bfew2025'' ''4bfewbegan'' ''4bfewmint'' ''4bfewon'' ''4bfewsession'' ''4bfewsunken'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 24, '''4bfencharacter11'' ''4bfencharacter15'' ''4bfencharacter19'' ''4bfencharacter7'' ''4bfetcharacter11'' ''4bfetcharacter15'' ''4bfetcharacter19'' ''4bfetcharacter7'' ''4bfetdungeonentered'' ''4bfetenterdungeon'' ''4bfetwentin'' ''4bfew5'' ''4bfewand'' ''4bfewbegan'' ''4bfewdelve'' ''4bfewdungeon'' ''4bfewin'' ''4bfewinto'' ''4bfewmint'' ''4bfewstack'' ''4bfewsunken'' ''4bfewthe'' ''4bfewturns'' ''4bfewwent'' ''4bfewwith'''),
	('4bfe3aa0665e9ae5', 25, '''4bfetaddtokens'' ''4bfettokeninvented'' ''4bfew1'' ''4bfewgained'' ''4bfewstack'' ''4bfewthe'' ''4bfewtoken'' ''4bfewwind'''),
	('4bfe3aa0665e9ae5', 26, '''4bfetaddtokens'' ''4bfettokeninvented'' ''4bfew1'' ''4bfewclue'' ''4bfewgained'' ''4bfewstack'' ''4bfewthe'' ''4bfewtoken'''),
	('4bfe3aa0665e9ae5', 27, '''4bfencharacter7'' ''4bfetcharacter7'' ''4bfetlight'' ''4bfetlightlit'' ''4bfew3'' ''4bfewlantern'' ''4bfewlight'' ''4bfewlit'' ''4bfews'' ''4bfewtokens'' ''4bfewwas'' ''4bfewwith'''),
	('4bfe3aa0665e9ae5', 28, '''4bfetjournal'' ''4bfetjournalwritten'' ''4bfewa'' ''4bfewago'' ''4bfewcentury'' ''4bfewjournal'' ''4bfewoils'' ''4bfewpresses'' ''4bfewsomething'' ''4bfewstill'' ''4bfewstopped'' ''4bfewthe'' ''4bfewthem'''),
	('4bfe3aa0665e9ae5', 29, '''4bfencharacter7'' ''4bfetabilityrolled'' ''4bfetcharacter7'' ''4bfetforcedoor'' ''4bfetskillticked'' ''4bfew2'' ''4bfew2d6'' ''4bfew4'' ''4bfew6'' ''4bfew8'' ''4bfewa'' ''4bfewagainst'' ''4bfewdoor'' ''4bfewforce'' ''4bfewpassed'' ''4bfewreported'' ''4bfewroll'' ''4bfewstrength'' ''4bfewthe'' ''4bfewticked'' ''4bfewto'''),
	('4bfe3aa0665e9ae5', 30, '''4bfed60'' ''4bfedfound'' ''4bfedmintmaster'' ''4bfeds'' ''4bfedseal'' ''4bfedsilver'' ''4bfedworth'' ''4bfeecharacter7'' ''4bfencharacter7'' ''4bfetawardtreasure'' ''4bfetcharacter7'' ''4bfetitemgained'' ''4bfew60'' ''4bfewfound'' ''4bfewmintmaster'' ''4bfews'' ''4bfewseal'' ''4bfewsilver'' ''4bfewworth'''),
	('4bfe3aa0665e9ae5', 31, '''4bfetdrawtoken'' ''4bfettokendrawn'' ''4bfew20'' ''4bfewat'' ''4bfewbag'' ''4bfewclock'' ''4bfewdrawn'' ''4bfewdungeon'' ''4bfewfrom'' ''4bfewis'' ''4bfewminutes'' ''4bfewthe'' ''4bfewturn'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 32, '''4bfencharacter15'' ''4bfetabilityrolled'' ''4bfetcharacter15'' ''4bfetopenbox'' ''4bfew1'' ''4bfew2d6'' ''4bfew3'' ''4bfew4'' ''4bfew5'' ''4bfewa'' ''4bfewagainst'' ''4bfewbox'' ''4bfewopen'' ''4bfewpassed'' ''4bfewreported'' ''4bfewroll'' ''4bfewthe'' ''4bfewto'''),
	('4bfe3aa0665e9ae5', 33, '''4bfed35'' ''4bfedblank'' ''4bfedcoins'' ''4bfedfound'' ''4bfedof'' ''4bfedsilver'' ''4bfedtray'' ''4bfedworth'' ''4bfeecharacter15'' ''4bfencharacter15'' ''4bfetawardtreasure'' ''4bfetcharacter15'' ''4bfetitemgained'' ''4bfew35'' ''4bfewblank'' ''4bfewcoins'' ''4bfewfound'' ''4bfewof'' ''4bfewsilver'' ''4bfewtray'' ''4bfewworth'''),
	('4bfe3aa0665e9ae5', 34, '''4bfencharacter11'' ''4bfetawardtreasure'' ''4bfetcharacter11'' ''4bfetsilverfound'' ''4bfew22'' ''4bfewfloorboards'' ''4bfewfound'' ''4bfewsilver'' ''4bfewthe'' ''4bfewunder'''),
	('4bfe3aa0665e9ae5', 35, '''4bfetdrawtoken'' ''4bfetencounterbegan'' ''4bfetstackrefilled'' ''4bfettokendrawn'' ''4bfewan'' ''4bfewback'' ''4bfewbag'' ''4bfewdrawn'' ''4bfewencounter'' ''4bfewend'' ''4bfewfrom'' ''4bfewin'' ''4bfewis'' ''4bfewof'' ''4bfewround'' ''4bfewstack'' ''4bfewthe'' ''4bfewthere'' ''4bfewtokens'' ''4bfewwas'' ''4bfewwent'''),
	('4bfe3aa0665e9ae5', 36, '''4bfencharacter7'' ''4bfetcharacter7'' ''4bfetchecksurprise'' ''4bfetlucktested'' ''4bfetsurprisechecked'' ''4bfew18'' ''4bfew2d6'' ''4bfew4'' ''4bfew5'' ''4bfew8'' ''4bfew9'' ''4bfewagainst'' ''4bfewat'' ''4bfewdistance'' ''4bfewfor'' ''4bfewis'' ''4bfewluck'' ''4bfewnoticed'' ''4bfewonce'' ''4bfewparty'' ''4bfewreported'' ''4bfewsurprise'' ''4bfewtested'' ''4bfewthe'' ''4bfewunlucky'''),
	('4bfe3aa0665e9ae5', 37, '''4bfetaddenemy'' ''4bfetenemydefined'' ''4bfetlorenamed'' ''4bfetnpcadded'' ''4bfew0'' ''4bfew1'' ''4bfew2'' ''4bfew5'' ''4bfew8'' ''4bfewa'' ''4bfewability'' ''4bfewappeared'' ''4bfewarmour'' ''4bfewas'' ''4bfewdown'' ''4bfewenemy'' ''4bfewhound'' ''4bfewinitiative'' ''4bfewkind'' ''4bfewof'' ''4bfewslag'' ''4bfewstamina'' ''4bfewwas'' ''4bfewwritten'''),
	('4bfe3aa0665e9ae5', 38, '''4bfencharacter11'' ''4bfencharacter15'' ''4bfencharacter19'' ''4bfencharacter7'' ''4bfetcharacter11'' ''4bfetcharacter15'' ''4bfetcharacter19'' ''4bfetcharacter7'' ''4bfetfightbegan'' ''4bfetfightjoined'' ''4bfetroundbegan'' ''4bfetstartfight'' ''4bfew1'' ''4bfew13'' ''4bfewa'' ''4bfewand'' ''4bfewbegan'' ''4bfeweach'' ''4bfewfight'' ''4bfewhas'' ''4bfewjoined'' ''4bfewround'' ''4bfewthe'' ''4bfewtokens'''),
	('4bfe3aa0665e9ae5', 39, '''4bfencharacter15'' ''4bfetcharacter15'' ''4bfetdrawinitiative'' ''4bfetinitiativedrawn'' ''4bfewbag'' ''4bfewdrawn'' ''4bfewfrom'' ''4bfews'' ''4bfewthe'' ''4bfewtoken'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 40, '''4bfencharacter15'' ''4bfetattack'' ''4bfetcharacter15'' ''4bfetdamagerolled'' ''4bfetitemused'' ''4bfetnpcgone'' ''4bfetnpchurt'' ''4bfetskillticked'' ''4bfetversusrolled'' ''4bfew1'' ''4bfew11'' ''4bfew17'' ''4bfew19'' ''4bfew1d6'' ''4bfew2'' ''4bfew2d6'' ''4bfew4'' ''4bfew5'' ''4bfew8'' ''4bfewarchery'' ''4bfewarrows'' ''4bfewat'' ''4bfewbow'' ''4bfewcolumn'' ''4bfewdied'' ''4bfewhit'' ''4bfewhound'' ''4bfewleft'' ''4bfewlost'' ''4bfewof'' ''4bfewreported'' ''4bfewshot'' ''4bfewslag'' ''4bfewstamina'' ''4bfewticked'' ''4bfewused'' ''4bfewuses'' ''4bfewversus'' ''4bfewwith'' ''4bfewwon'''),
	('4bfe3aa0665e9ae5', 41, '''4bfencharacter19'' ''4bfetcharacter19'' ''4bfetdrawinitiative'' ''4bfetinitiativedrawn'' ''4bfewbag'' ''4bfewdrawn'' ''4bfewfrom'' ''4bfews'' ''4bfewthe'' ''4bfewtoken'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 42, '''4bfed2d6'' ''4bfed3'' ''4bfed35'' ''4bfed5'' ''4bfedon'' ''4bfedoops'' ''4bfedreported'' ''4bfedrolled'' ''4bfedtable'' ''4bfedthe'' ''4bfeecharacter19'' ''4bfencharacter19'' ''4bfetcast'' ''4bfetcharacter19'' ''4bfetcontestrolled'' ''4bfetoopsrolled'' ''4bfetspellcast'' ''4bfetstaminachanged'' ''4bfew1'' ''4bfew12'' ''4bfew2'' ''4bfew2d6'' ''4bfew3'' ''4bfew35'' ''4bfew4'' ''4bfew5'' ''4bfew9'' ''4bfewa'' ''4bfewagainst'' ''4bfewat'' ''4bfewcast'' ''4bfewhound'' ''4bfewlost'' ''4bfewon'' ''4bfewoops'' ''4bfewreported'' ''4bfewrolled'' ''4bfewslag'' ''4bfewspark'' ''4bfewspell'' ''4bfewstamina'' ''4bfewtable'' ''4bfewthe'' ''4bfewto'' ''4bfewversus'' ''4bfewwon'''),
	('4bfe3aa0665e9ae5', 43, '''4bfeddying'' ''4bfedis'' ''4bfeecharacter19'' ''4bfencharacter19'' ''4bfetcharacter19'' ''4bfetconditionchanged'' ''4bfethurt'' ''4bfetstaminachanged'' ''4bfew15'' ''4bfewdying'' ''4bfewfinds'' ''4bfewfurnace'' ''4bfewharm'' ''4bfewis'' ''4bfewlost'' ''4bfewold'' ''4bfewspark'' ''4bfewstamina'' ''4bfewthe'' ''4bfewto'''),
	('4bfe3aa0665e9ae5', 44, '''4bfencharacter11'' ''4bfetcharacter11'' ''4bfetdrawinitiative'' ''4bfetinitiativedrawn'' ''4bfewbag'' ''4bfewdrawn'' ''4bfewfrom'' ''4bfews'' ''4bfewthe'' ''4bfewtoken'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 45, '''4bfedagain'' ''4bfedis'' ''4bfedup'' ''4bfeecharacter19'' ''4bfencharacter11'' ''4bfencharacter19'' ''4bfetabilityrolled'' ''4bfetcharacter11'' ''4bfetcharacter19'' ''4bfetconditionchanged'' ''4bfetrevivaltried'' ''4bfetrevive'' ''4bfetskillticked'' ''4bfetstaminachanged'' ''4bfew1'' ''4bfew2d6'' ''4bfew3'' ''4bfew4'' ''4bfew7'' ''4bfewagain'' ''4bfewagainst'' ''4bfewbeing'' ''4bfewhealing'' ''4bfewis'' ''4bfewon'' ''4bfewpassed'' ''4bfewregained'' ''4bfewreported'' ''4bfewrevive'' ''4bfewrevived'' ''4bfewroll'' ''4bfewstamina'' ''4bfewtended'' ''4bfewthe'' ''4bfewticked'' ''4bfewto'' ''4bfewup'''),
	('4bfe3aa0665e9ae5', 46, '''4bfencharacter7'' ''4bfetcharacter7'' ''4bfetdrawinitiative'' ''4bfetinitiativedrawn'' ''4bfewbag'' ''4bfewdrawn'' ''4bfewfrom'' ''4bfews'' ''4bfewthe'' ''4bfewtoken'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 47, '''4bfencharacter7'' ''4bfetattack'' ''4bfetcharacter7'' ''4bfetdamagerolled'' ''4bfetnpcgone'' ''4bfetnpchurt'' ''4bfetskillticked'' ''4bfetversusrolled'' ''4bfew12'' ''4bfew16'' ''4bfew1d6'' ''4bfew2'' ''4bfew2d6'' ''4bfew3'' ''4bfew4'' ''4bfew5'' ''4bfew6'' ''4bfew8'' ''4bfewattacked'' ''4bfewcolumn'' ''4bfewdied'' ''4bfewfighting'' ''4bfewhit'' ''4bfewhound'' ''4bfewlost'' ''4bfewof'' ''4bfewreported'' ''4bfewslag'' ''4bfewstamina'' ''4bfewsword'' ''4bfewticked'' ''4bfewversus'' ''4bfewwon'''),
	('4bfe3aa0665e9ae5', 48, '''4bfetcharacter11'' ''4bfetcharacter15'' ''4bfetcharacter19'' ''4bfetcharacter7'' ''4bfetendfight'' ''4bfetfightended'' ''4bfewended'' ''4bfewfight'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 49, '''4bfencharacter7'' ''4bfetabilityrolled'' ''4bfetbreathcaught'' ''4bfetcharacter7'' ''4bfetrollexhaustion'' ''4bfew2'' ''4bfew2d6'' ''4bfew3'' ''4bfew5'' ''4bfew6'' ''4bfewagainst'' ''4bfewexhaustion'' ''4bfewpassed'' ''4bfewreported'' ''4bfewroll'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 50, '''4bfencharacter11'' ''4bfetabilityrolled'' ''4bfetbreathcaught'' ''4bfetcharacter11'' ''4bfetrollexhaustion'' ''4bfew1'' ''4bfew2d6'' ''4bfew3'' ''4bfew4'' ''4bfew5'' ''4bfewagainst'' ''4bfewexhaustion'' ''4bfewpassed'' ''4bfewreported'' ''4bfewroll'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 51, '''4bfencharacter15'' ''4bfetabilityrolled'' ''4bfetbreathcaught'' ''4bfetcharacter15'' ''4bfetrollexhaustion'' ''4bfew1'' ''4bfew2'' ''4bfew2d6'' ''4bfew3'' ''4bfew5'' ''4bfewagainst'' ''4bfewexhaustion'' ''4bfewpassed'' ''4bfewreported'' ''4bfewroll'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 52, '''4bfencharacter19'' ''4bfetabilityrolled'' ''4bfetbreathcaught'' ''4bfetcharacter19'' ''4bfetexhausted'' ''4bfetrollexhaustion'' ''4bfew1'' ''4bfew2d6'' ''4bfew4'' ''4bfew5'' ''4bfew9'' ''4bfewagainst'' ''4bfewdegree'' ''4bfewexhaustion'' ''4bfewfailed'' ''4bfewfight'' ''4bfewfrom'' ''4bfewof'' ''4bfewreported'' ''4bfewroll'' ''4bfewsuffered'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 53, '''4bfetjournal'' ''4bfetjournalwritten'' ''4bfewa'' ''4bfewand'' ''4bfewbarber'' ''4bfeweyebrows'' ''4bfewi'' ''4bfewjournal'' ''4bfewlife'' ''4bfewmy'' ''4bfewno'' ''4bfewowe'' ''4bfewsilver'' ''4bfewto'''),
	('4bfe3aa0665e9ae5', 54, '''4bfencharacter19'' ''4bfetcharacter19'' ''4bfeteat'' ''4bfetprovisionsused'' ''4bfetstaminachanged'' ''4bfew1'' ''4bfew1d6'' ''4bfew4'' ''4bfewate'' ''4bfewby'' ''4bfeweating'' ''4bfewprovision'' ''4bfewregained'' ''4bfewreported'' ''4bfewstamina'''),
	('4bfe3aa0665e9ae5', 55, '''4bfencharacter7'' ''4bfetcharacter7'' ''4bfetdrawtoken'' ''4bfetlightburnt'' ''4bfettokendrawn'' ''4bfew2'' ''4bfewbag'' ''4bfewburnt'' ''4bfewdown'' ''4bfewdrawn'' ''4bfewfrom'' ''4bfewlantern'' ''4bfewlight'' ''4bfews'' ''4bfewthe'' ''4bfewto'' ''4bfewtokens'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 56, '''4bfetdrawtoken'' ''4bfetencounterbegan'' ''4bfetstackrefilled'' ''4bfettokendrawn'' ''4bfewan'' ''4bfewback'' ''4bfewbag'' ''4bfewdrawn'' ''4bfewencounter'' ''4bfewend'' ''4bfewfrom'' ''4bfewin'' ''4bfewis'' ''4bfewof'' ''4bfewround'' ''4bfewstack'' ''4bfewthe'' ''4bfewthere'' ''4bfewtokens'' ''4bfewwas'' ''4bfewwent'''),
	('4bfe3aa0665e9ae5', 57, '''4bfencharacter7'' ''4bfetcharacter7'' ''4bfetchecksurprise'' ''4bfetlucktested'' ''4bfetsurprisechecked'' ''4bfew18'' ''4bfew2d6'' ''4bfew4'' ''4bfew5'' ''4bfew7'' ''4bfew9'' ''4bfewagainst'' ''4bfewat'' ''4bfewdistance'' ''4bfewfor'' ''4bfewis'' ''4bfewluck'' ''4bfewnoticed'' ''4bfewonce'' ''4bfewparty'' ''4bfewreported'' ''4bfewsurprise'' ''4bfewtested'' ''4bfewthe'' ''4bfewunlucky'''),
	('4bfe3aa0665e9ae5', 58, '''4bfetaddenemy'' ''4bfetenemydefined'' ''4bfetlorenamed'' ''4bfetnpcadded'' ''4bfew0'' ''4bfew10'' ''4bfew3'' ''4bfew30'' ''4bfewa'' ''4bfewability'' ''4bfewappeared'' ''4bfewarmour'' ''4bfewas'' ''4bfewassayer'' ''4bfewdown'' ''4bfewenemy'' ''4bfewinitiative'' ''4bfewkind'' ''4bfewof'' ''4bfewstamina'' ''4bfewthe'' ''4bfewwas'' ''4bfewwritten'''),
	('4bfe3aa0665e9ae5', 59, '''4bfencharacter11'' ''4bfencharacter15'' ''4bfencharacter19'' ''4bfencharacter7'' ''4bfetcharacter11'' ''4bfetcharacter15'' ''4bfetcharacter19'' ''4bfetcharacter7'' ''4bfetfightbegan'' ''4bfetfightjoined'' ''4bfetroundbegan'' ''4bfetstartfight'' ''4bfew1'' ''4bfew12'' ''4bfewa'' ''4bfewand'' ''4bfewbegan'' ''4bfeweach'' ''4bfewfight'' ''4bfewhas'' ''4bfewjoined'' ''4bfewround'' ''4bfewthe'' ''4bfewtokens'''),
	('4bfe3aa0665e9ae5', 60, '''4bfetdrawinitiative'' ''4bfetinitiativedrawn'' ''4bfewan'' ''4bfewbag'' ''4bfewdrawn'' ''4bfewenemy'' ''4bfewfrom'' ''4bfews'' ''4bfewthe'' ''4bfewtoken'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 61, '''4bfencharacter11'' ''4bfetcharacter11'' ''4bfetdamagerolled'' ''4bfetnpcattack'' ''4bfetstaminachanged'' ''4bfetversusrolled'' ''4bfew14'' ''4bfew17'' ''4bfew1d6'' ''4bfew2'' ''4bfew2d6'' ''4bfew3'' ''4bfew4'' ''4bfew5'' ''4bfew8'' ''4bfewa'' ''4bfewassayer'' ''4bfewattacked'' ''4bfewbeast'' ''4bfewcolumn'' ''4bfewfight'' ''4bfewhit'' ''4bfewin'' ''4bfewlarge'' ''4bfewlost'' ''4bfewof'' ''4bfewreported'' ''4bfewstamina'' ''4bfewthe'' ''4bfewversus'' ''4bfewwon'''),
	('4bfe3aa0665e9ae5', 62, '''4bfencharacter7'' ''4bfetcharacter7'' ''4bfetdrawinitiative'' ''4bfetinitiativedrawn'' ''4bfewbag'' ''4bfewdrawn'' ''4bfewfrom'' ''4bfews'' ''4bfewthe'' ''4bfewtoken'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 63, '''4bfencharacter7'' ''4bfetattack'' ''4bfetcharacter7'' ''4bfetdamagerolled'' ''4bfetnpchurt'' ''4bfetversusrolled'' ''4bfew15'' ''4bfew19'' ''4bfew1d6'' ''4bfew2'' ''4bfew2d6'' ''4bfew3'' ''4bfew5'' ''4bfew6'' ''4bfewalone'' ''4bfewassayer'' ''4bfewattacked'' ''4bfewcolumn'' ''4bfewhit'' ''4bfewlost'' ''4bfewof'' ''4bfewpell'' ''4bfewreported'' ''4bfewstair'' ''4bfewstamina'' ''4bfewsword'' ''4bfewtakes'' ''4bfewthe'' ''4bfewversus'' ''4bfewwon'''),
	('4bfe3aa0665e9ae5', 64, '''4bfencharacter15'' ''4bfencharacter7'' ''4bfetcharacter15'' ''4bfetcharacter7'' ''4bfetgive'' ''4bfetitemgiven'' ''4bfew60'' ''4bfewfrom'' ''4bfewmintmaster'' ''4bfews'' ''4bfewseal'' ''4bfewsilver'' ''4bfewto'' ''4bfewwent'' ''4bfewworth'''),
	('4bfe3aa0665e9ae5', 65, '''4bfetdrawinitiative'' ''4bfetinitiativedrawn'' ''4bfewan'' ''4bfewbag'' ''4bfewdrawn'' ''4bfewenemy'' ''4bfewfrom'' ''4bfews'' ''4bfewthe'' ''4bfewtoken'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 66, '''4bfed0'' ''4bfedbelow'' ''4bfeddied'' ''4bfedstamina'' ''4bfedwith'' ''4bfeecharacter7'' ''4bfencharacter7'' ''4bfetcharacter7'' ''4bfetconditionchanged'' ''4bfetdamagerolled'' ''4bfetlightout'' ''4bfetnpcattack'' ''4bfetstaminachanged'' ''4bfetversusrolled'' ''4bfew0'' ''4bfew17'' ''4bfew1d6'' ''4bfew22'' ''4bfew24'' ''4bfew2d6'' ''4bfew4'' ''4bfew5'' ''4bfew6'' ''4bfewa'' ''4bfewassayer'' ''4bfewattacked'' ''4bfewbeast'' ''4bfewbelow'' ''4bfewcolumn'' ''4bfewdied'' ''4bfewdoubled'' ''4bfewfight'' ''4bfewhit'' ''4bfewin'' ''4bfewlantern'' ''4bfewlarge'' ''4bfewlights'' ''4bfewlonger'' ''4bfewlost'' ''4bfewno'' ''4bfewof'' ''4bfewreported'' ''4bfews'' ''4bfewstamina'' ''4bfewthe'' ''4bfewversus'' ''4bfewway'' ''4bfewwith'' ''4bfewwon'''),
	('4bfe3aa0665e9ae5', 67, '''4bfetcharacter11'' ''4bfetcharacter15'' ''4bfetcharacter19'' ''4bfetendfight'' ''4bfetfightended'' ''4bfewbroad'' ''4bfewended'' ''4bfewfight'' ''4bfewfor'' ''4bfewis'' ''4bfewit'' ''4bfewstair'' ''4bfewthe'' ''4bfewtoo'''),
	('4bfe3aa0665e9ae5', 68, '''4bfencharacter11'' ''4bfetabilityrolled'' ''4bfetbreathcaught'' ''4bfetcharacter11'' ''4bfetrollexhaustion'' ''4bfew2'' ''4bfew2d6'' ''4bfew4'' ''4bfew5'' ''4bfewagainst'' ''4bfewexhaustion'' ''4bfewpassed'' ''4bfewreported'' ''4bfewroll'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 69, '''4bfencharacter15'' ''4bfetabilityrolled'' ''4bfetbreathcaught'' ''4bfetcharacter15'' ''4bfetrollexhaustion'' ''4bfew2'' ''4bfew2d6'' ''4bfew3'' ''4bfew5'' ''4bfewagainst'' ''4bfewexhaustion'' ''4bfewpassed'' ''4bfewreported'' ''4bfewroll'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 70, '''4bfencharacter19'' ''4bfetabilityrolled'' ''4bfetbreathcaught'' ''4bfetcharacter19'' ''4bfetrollexhaustion'' ''4bfew1'' ''4bfew2'' ''4bfew2d6'' ''4bfew3'' ''4bfewagainst'' ''4bfewexhaustion'' ''4bfewpassed'' ''4bfewreported'' ''4bfewroll'' ''4bfewthe''');
INSERT INTO public.search_terms VALUES
	('4bfe3aa0665e9ae5', 71, '''4bfetjournal'' ''4bfetjournalwritten'' ''4bfewand'' ''4bfewbe'' ''4bfewbehind'' ''4bfewhe'' ''4bfewjournal'' ''4bfewme'' ''4bfewpell'' ''4bfewright'' ''4bfewsaid'' ''4bfewseal'' ''4bfewthe'' ''4bfewthrew'' ''4bfewus'' ''4bfewwould'''),
	('4bfe3aa0665e9ae5', 72, '''4bfed1d6'' ''4bfed4'' ''4bfedall'' ''4bfedand'' ''4bfedbeat'' ''4bfedfor'' ''4bfedhome'' ''4bfedmade'' ''4bfedreported'' ''4bfedstarving'' ''4bfedup'' ''4bfeecharacter15'' ''4bfencharacter15'' ''4bfetcharacter15'' ''4bfetescaperolled'' ''4bfetrollescape'' ''4bfew1d6'' ''4bfew4'' ''4bfewall'' ''4bfewand'' ''4bfewbeat'' ''4bfewfor'' ''4bfewhome'' ''4bfewmade'' ''4bfewreported'' ''4bfewstarving'' ''4bfewup'''),
	('4bfe3aa0665e9ae5', 73, '''4bfed95'' ''4bfeda'' ''4bfedbrought'' ''4bfedfor'' ''4bfedof'' ''4bfedout'' ''4bfedscore'' ''4bfedsilver'' ''4bfeecharacter15'' ''4bfencharacter15'' ''4bfetcharacter15'' ''4bfetgotout'' ''4bfetlucktested'' ''4bfetresolveescape'' ''4bfetscoreset'' ''4bfew2'' ''4bfew2d6'' ''4bfew4'' ''4bfew6'' ''4bfew9'' ''4bfew95'' ''4bfewa'' ''4bfewagainst'' ''4bfewalive'' ''4bfewbrought'' ''4bfewfor'' ''4bfewgot'' ''4bfewluck'' ''4bfewlucky'' ''4bfewof'' ''4bfewon'' ''4bfewout'' ''4bfewreported'' ''4bfewscore'' ''4bfewsilver'' ''4bfewtested'' ''4bfewthe'' ''4bfewway'''),
	('4bfe3aa0665e9ae5', 74, '''4bfed1d6'' ''4bfed5'' ''4bfedafter'' ''4bfedanother'' ''4bfedbattle'' ''4bfedfor'' ''4bfedhome'' ''4bfedmade'' ''4bfedone'' ''4bfedreported'' ''4bfeecharacter11'' ''4bfencharacter11'' ''4bfetcharacter11'' ''4bfetescaperolled'' ''4bfetrollescape'' ''4bfew1d6'' ''4bfew5'' ''4bfewafter'' ''4bfewanother'' ''4bfewbattle'' ''4bfewfor'' ''4bfewhome'' ''4bfewmade'' ''4bfewone'' ''4bfewreported'''),
	('4bfe3aa0665e9ae5', 75, '''4bfencharacter11'' ''4bfetbattlemet'' ''4bfetcharacter11'' ''4bfetdamagerolled'' ''4bfetlucktested'' ''4bfetresolveescape'' ''4bfetstaminachanged'' ''4bfew10'' ''4bfew11'' ''4bfew1d6'' ''4bfew2d6'' ''4bfew3'' ''4bfew5'' ''4bfew6'' ''4bfewagain'' ''4bfewagainst'' ''4bfewbeast'' ''4bfewcolumn'' ''4bfewescape'' ''4bfewfrom'' ''4bfewhit'' ''4bfewlost'' ''4bfewluck'' ''4bfewmust'' ''4bfewof'' ''4bfewon'' ''4bfewout'' ''4bfewreported'' ''4bfewroll'' ''4bfewsmall'' ''4bfewstamina'' ''4bfewtable'' ''4bfewtested'' ''4bfewthe'' ''4bfewunlucky'' ''4bfewwas'' ''4bfewway'''),
	('4bfe3aa0665e9ae5', 76, '''4bfed1d6'' ''4bfed6'' ''4bfedafter'' ''4bfedanother'' ''4bfedbattle'' ''4bfedfor'' ''4bfedhome'' ''4bfedmade'' ''4bfedone'' ''4bfedreported'' ''4bfeecharacter11'' ''4bfencharacter11'' ''4bfetcharacter11'' ''4bfetescaperolled'' ''4bfetrollescape'' ''4bfew1d6'' ''4bfew6'' ''4bfewafter'' ''4bfewanother'' ''4bfewbattle'' ''4bfewfor'' ''4bfewhome'' ''4bfewmade'' ''4bfewone'' ''4bfewreported'''),
	('4bfe3aa0665e9ae5', 77, '''4bfencharacter11'' ''4bfetbattlemet'' ''4bfetcharacter11'' ''4bfetdamagerolled'' ''4bfetlucktested'' ''4bfetresolveescape'' ''4bfetstaminachanged'' ''4bfew10'' ''4bfew1d6'' ''4bfew2d6'' ''4bfew3'' ''4bfew4'' ''4bfew6'' ''4bfew9'' ''4bfewagain'' ''4bfewagainst'' ''4bfewbeast'' ''4bfewcolumn'' ''4bfewescape'' ''4bfewfrom'' ''4bfewhit'' ''4bfewlost'' ''4bfewluck'' ''4bfewmust'' ''4bfewof'' ''4bfewon'' ''4bfewout'' ''4bfewreported'' ''4bfewroll'' ''4bfewsmall'' ''4bfewstamina'' ''4bfewtable'' ''4bfewtested'' ''4bfewthe'' ''4bfewunlucky'' ''4bfewwas'' ''4bfewway'''),
	('4bfe3aa0665e9ae5', 78, '''4bfed1d6'' ''4bfed4'' ''4bfedall'' ''4bfedand'' ''4bfedbeat'' ''4bfedfor'' ''4bfedhome'' ''4bfedmade'' ''4bfedreported'' ''4bfedstarving'' ''4bfedup'' ''4bfeecharacter11'' ''4bfencharacter11'' ''4bfetcharacter11'' ''4bfetescaperolled'' ''4bfetrollescape'' ''4bfew1d6'' ''4bfew4'' ''4bfewall'' ''4bfewand'' ''4bfewbeat'' ''4bfewfor'' ''4bfewhome'' ''4bfewmade'' ''4bfewreported'' ''4bfewstarving'' ''4bfewup'''),
	('4bfe3aa0665e9ae5', 79, '''4bfed22'' ''4bfeda'' ''4bfedbrought'' ''4bfedfor'' ''4bfedof'' ''4bfedout'' ''4bfedscore'' ''4bfedsilver'' ''4bfeecharacter11'' ''4bfencharacter11'' ''4bfetcharacter11'' ''4bfetgotout'' ''4bfetlucktested'' ''4bfetresolveescape'' ''4bfetscoreset'' ''4bfew22'' ''4bfew2d6'' ''4bfew3'' ''4bfew5'' ''4bfew8'' ''4bfewa'' ''4bfewagainst'' ''4bfewalive'' ''4bfewbrought'' ''4bfewfor'' ''4bfewgot'' ''4bfewluck'' ''4bfewlucky'' ''4bfewof'' ''4bfewon'' ''4bfewout'' ''4bfewreported'' ''4bfewscore'' ''4bfewsilver'' ''4bfewtested'' ''4bfewthe'' ''4bfewway'''),
	('4bfe3aa0665e9ae5', 80, '''4bfetjournal'' ''4bfetjournalwritten'' ''4bfewand'' ''4bfewboot'' ''4bfewchute'' ''4bfewcoal'' ''4bfewjournal'' ''4bfewone'' ''4bfewout'' ''4bfewstamina'' ''4bfewthe'' ''4bfewthrough'' ''4bfewwith'''),
	('4bfe3aa0665e9ae5', 125, '''4bfencharacter15'' ''4bfetabilityrolled'' ''4bfetcharacter15'' ''4bfetopenbox'' ''4bfew2'' ''4bfew2d6'' ''4bfew5'' ''4bfew7'' ''4bfewa'' ''4bfewagainst'' ''4bfewbox'' ''4bfewby'' ''4bfewfailed'' ''4bfewopen'' ''4bfewroll'' ''4bfewserver'' ''4bfewthe'' ''4bfewto'''),
	('4bfe3aa0665e9ae5', 81, '''4bfed1'' ''4bfed1d6'' ''4bfeddie'' ''4bfedfor'' ''4bfedget'' ''4bfedhome'' ''4bfedmade'' ''4bfedor'' ''4bfedreported'' ''4bfedrich'' ''4bfedtrying'' ''4bfeecharacter19'' ''4bfencharacter19'' ''4bfetcharacter19'' ''4bfetescaperolled'' ''4bfetrollescape'' ''4bfew1'' ''4bfew1d6'' ''4bfewdie'' ''4bfewfor'' ''4bfewget'' ''4bfewhome'' ''4bfewmade'' ''4bfewor'' ''4bfewreported'' ''4bfewrich'' ''4bfewtrying'''),
	('4bfe3aa0665e9ae5', 82, '''4bfencharacter19'' ''4bfetcharacter19'' ''4bfetdelveended'' ''4bfetgotout'' ''4bfetlucktested'' ''4bfetresolveescape'' ''4bfettreasurespotted'' ''4bfew20'' ''4bfew2d6'' ''4bfew3'' ''4bfew5'' ''4bfew8'' ''4bfewafter'' ''4bfewagainst'' ''4bfewalive'' ''4bfewand'' ''4bfewdeath'' ''4bfewdelve'' ''4bfewended'' ''4bfewfound'' ''4bfewgood'' ''4bfewgot'' ''4bfewhave'' ''4bfewinto'' ''4bfewluck'' ''4bfewlucky'' ''4bfewmint'' ''4bfewminutes'' ''4bfewneed'' ''4bfewnot'' ''4bfewon'' ''4bfewor'' ''4bfewout'' ''4bfewreported'' ''4bfewriches'' ''4bfewrolled'' ''4bfewshe'' ''4bfewsunken'' ''4bfewtested'' ''4bfewthe'' ''4bfewtreasure'' ''4bfewway'''),
	('4bfe3aa0665e9ae5', 83, '''4bfed120'' ''4bfeda'' ''4bfedbrought'' ''4bfedcoin'' ''4bfedfind'' ''4bfedfirst'' ''4bfedfor'' ''4bfedfound'' ''4bfedking'' ''4bfedof'' ''4bfedout'' ''4bfeds'' ''4bfedscore'' ''4bfedsilver'' ''4bfedthe'' ''4bfedwith'' ''4bfedworth'' ''4bfeecharacter19'' ''4bfencharacter19'' ''4bfetawardtreasure'' ''4bfetcharacter19'' ''4bfetitemgained'' ''4bfetscoreset'' ''4bfew120'' ''4bfewa'' ''4bfewbrought'' ''4bfewcoin'' ''4bfewfind'' ''4bfewfirst'' ''4bfewfor'' ''4bfewfound'' ''4bfewking'' ''4bfewof'' ''4bfewout'' ''4bfews'' ''4bfewscore'' ''4bfewsilver'' ''4bfewthe'' ''4bfewwith'' ''4bfewworth'''),
	('4bfe3aa0665e9ae5', 84, '''4bfetjournal'' ''4bfetjournalwritten'' ''4bfewa'' ''4bfewand'' ''4bfewdark'' ''4bfewfor'' ''4bfewi'' ''4bfewin'' ''4bfewit'' ''4bfewjournal'' ''4bfewpell'' ''4bfewthe'' ''4bfewtook'' ''4bfewturn'' ''4bfewvault'' ''4bfewwas'' ''4bfewwrong'''),
	('4bfe3aa0665e9ae5', 85, '''4bfencharacter11'' ''4bfetadvance'' ''4bfetadvancementrolled'' ''4bfetcharacter11'' ''4bfettickscleared'' ''4bfew1'' ''4bfew2'' ''4bfew2d6'' ''4bfew3'' ''4bfew7'' ''4bfewagainst'' ''4bfewat'' ''4bfewby'' ''4bfewcleared'' ''4bfewhealing'' ''4bfewrank'' ''4bfews'' ''4bfewserver'' ''4bfewstayed'' ''4bfewthe'' ''4bfewticks'' ''4bfewwere'''),
	('4bfe3aa0665e9ae5', 86, '''4bfencharacter15'' ''4bfetcharacter15'' ''4bfetitemlost'' ''4bfetsellitem'' ''4bfew35'' ''4bfewblank'' ''4bfewcoins'' ''4bfewfor'' ''4bfewof'' ''4bfews'' ''4bfewsilver'' ''4bfewsold'' ''4bfewtray'' ''4bfewwas'' ''4bfewworth'''),
	('4bfe3aa0665e9ae5', 87, '''4bfencharacter15'' ''4bfetcharacter15'' ''4bfetitemlost'' ''4bfetsellitem'' ''4bfew60'' ''4bfewfor'' ''4bfewmintmaster'' ''4bfews'' ''4bfewseal'' ''4bfewsilver'' ''4bfewsold'' ''4bfewwas'' ''4bfewworth'''),
	('4bfe3aa0665e9ae5', 88, '''4bfencharacter15'' ''4bfetadvance'' ''4bfetadvancementrolled'' ''4bfetcharacter15'' ''4bfettickscleared'' ''4bfew2'' ''4bfew2d6'' ''4bfew3'' ''4bfew5'' ''4bfew7'' ''4bfew8'' ''4bfewagainst'' ''4bfewarchery'' ''4bfewat'' ''4bfewby'' ''4bfewcleared'' ''4bfewrank'' ''4bfews'' ''4bfewserver'' ''4bfewstayed'' ''4bfewthe'' ''4bfewticks'' ''4bfewwere'''),
	('4bfe3aa0665e9ae5', 89, '''4bfencharacter19'' ''4bfetcharacter19'' ''4bfetitemlost'' ''4bfetsellitem'' ''4bfew120'' ''4bfewcoin'' ''4bfewfirst'' ''4bfewfor'' ''4bfewking'' ''4bfews'' ''4bfewsilver'' ''4bfewsold'' ''4bfewwas'' ''4bfewworth'''),
	('4bfe3aa0665e9ae5', 90, '''4bfencharacter11'' ''4bfencharacter15'' ''4bfencharacter19'' ''4bfetcharacter11'' ''4bfetcharacter15'' ''4bfetcharacter19'' ''4bfetluckchanged'' ''4bfetsleep'' ''4bfetslept'' ''4bfetstaminachanged'' ''4bfew0'' ''4bfew1'' ''4bfew2'' ''4bfew2d6'' ''4bfew3'' ''4bfew4'' ''4bfew5'' ''4bfew6'' ''4bfew7'' ''4bfewall'' ''4bfewby'' ''4bfewexhaustion'' ''4bfewluck'' ''4bfewoff'' ''4bfewregained'' ''4bfewserver'' ''4bfewsleeping'' ''4bfewslept'' ''4bfewstamina'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 91, '''4bfetsessionstarted'' ''4bfetstartsession'' ''4bfew03'' ''4bfew12'' ''4bfew2'' ''4bfew2025'' ''4bfewbegan'' ''4bfewcellars'' ''4bfewon'' ''4bfewsession'' ''4bfewtallow'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 92, '''4bfed21'' ''4bfed6'' ''4bfed7'' ''4bfed8'' ''4bfedability'' ''4bfedand'' ''4bfedby'' ''4bfedjoined'' ''4bfedknife'' ''4bfedlantern'' ''4bfedlinnet'' ''4bfedluck'' ''4bfedplayed'' ''4bfedprovisions'' ''4bfedrucksack'' ''4bfedsilver'' ''4bfedstamina'' ''4bfedwith'' ''4bfeeplayeree22fb41751bb8073622b941'' ''4bfencharacter92'' ''4bfenplayeree22fb41751bb8073622b941'' ''4bfetcharacter92'' ''4bfetcharactercreated'' ''4bfetcreatecharacter'' ''4bfetitemgained'' ''4bfew21'' ''4bfew3'' ''4bfew6'' ''4bfew7'' ''4bfew8'' ''4bfewa'' ''4bfewability'' ''4bfewand'' ''4bfewas'' ''4bfewby'' ''4bfewcounts'' ''4bfewitem'' ''4bfewjoined'' ''4bfewknife'' ''4bfewlantern'' ''4bfewlight'' ''4bfewlinnet'' ''4bfewluck'' ''4bfewmeals'' ''4bfewplain'' ''4bfewplayed'' ''4bfewprovisions'' ''4bfewrucksack'' ''4bfews'' ''4bfewsilver'' ''4bfewstamina'' ''4bfewtokens'' ''4bfewwith'''),
	('4bfe3aa0665e9ae5', 93, '''4bfencharacter92'' ''4bfetbackgroundentered'' ''4bfetcharacter92'' ''4bfetenterbackground'' ''4bfew2'' ''4bfewa'' ''4bfewbackground'' ''4bfewbailiff'' ''4bfewentered'' ''4bfewfighting'' ''4bfewpossessions'' ''4bfewskills'' ''4bfewstrength'' ''4bfewsword'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 94, '''4bfencharacter92'' ''4bfetbackgroundruledon'' ''4bfetcharacter92'' ''4bfetitemgained'' ''4bfetruleonbackground'' ''4bfetskillset'' ''4bfew2'' ''4bfewapproved'' ''4bfewat'' ''4bfewbackground'' ''4bfewbailiff'' ''4bfewfighting'' ''4bfewhas'' ''4bfewrank'' ''4bfews'' ''4bfewstrength'' ''4bfewsword'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 95, '''4bfencharacter92'' ''4bfetcharacter92'' ''4bfetwield'' ''4bfetwielded'' ''4bfewhand'' ''4bfewhas'' ''4bfewin'' ''4bfewsword'''),
	('4bfe3aa0665e9ae5', 96, '''4bfencharacter11'' ''4bfencharacter15'' ''4bfencharacter19'' ''4bfencharacter92'' ''4bfetcharacter11'' ''4bfetcharacter15'' ''4bfetcharacter19'' ''4bfetcharacter92'' ''4bfetdungeonentered'' ''4bfetenterdungeon'' ''4bfetwentin'' ''4bfew5'' ''4bfewand'' ''4bfewbegan'' ''4bfewcellars'' ''4bfewdelve'' ''4bfewdungeon'' ''4bfewin'' ''4bfewinto'' ''4bfewstack'' ''4bfewtallow'' ''4bfewthe'' ''4bfewturns'' ''4bfewwent'' ''4bfewwith'''),
	('4bfe3aa0665e9ae5', 97, '''4bfetaddtokens'' ''4bfettokeninvented'' ''4bfew1'' ''4bfewgained'' ''4bfewstack'' ''4bfewthe'' ''4bfewtoken'' ''4bfewwind'''),
	('4bfe3aa0665e9ae5', 98, '''4bfetaddtokens'' ''4bfettokeninvented'' ''4bfew1'' ''4bfewclue'' ''4bfewgained'' ''4bfewstack'' ''4bfewthe'' ''4bfewtoken'''),
	('4bfe3aa0665e9ae5', 99, '''4bfencharacter11'' ''4bfetcharacter11'' ''4bfetlight'' ''4bfetlightlit'' ''4bfew3'' ''4bfewlantern'' ''4bfewlight'' ''4bfewlit'' ''4bfews'' ''4bfewtokens'' ''4bfewwas'' ''4bfewwith'''),
	('4bfe3aa0665e9ae5', 100, '''4bfencharacter11'' ''4bfetcharacter11'' ''4bfeteat'' ''4bfetprovisionsused'' ''4bfetstaminachanged'' ''4bfew1'' ''4bfew1d6'' ''4bfewate'' ''4bfewby'' ''4bfeweating'' ''4bfewprovision'' ''4bfewregained'' ''4bfewserver'' ''4bfewstamina'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 101, '''4bfencharacter11'' ''4bfetabilityrolled'' ''4bfetboxclubbed'' ''4bfetcharacter11'' ''4bfetopenbox'' ''4bfew2'' ''4bfew2d6'' ''4bfew4'' ''4bfew5'' ''4bfew6'' ''4bfewa'' ''4bfewagainst'' ''4bfewbox'' ''4bfewby'' ''4bfewfailed'' ''4bfewhave'' ''4bfewinside'' ''4bfewmay'' ''4bfewopen'' ''4bfewroll'' ''4bfewserver'' ''4bfewsmashed'' ''4bfewthe'' ''4bfewto'' ''4bfewwas'' ''4bfewwhat'''),
	('4bfe3aa0665e9ae5', 104, '''4bfencharacter11'' ''4bfetcharacter11'' ''4bfetchecksurprise'' ''4bfetlucktested'' ''4bfetsurprisechecked'' ''4bfew10'' ''4bfew14'' ''4bfew2d6'' ''4bfew3'' ''4bfew4'' ''4bfew7'' ''4bfewagainst'' ''4bfewby'' ''4bfewdistance'' ''4bfewdrop'' ''4bfewfor'' ''4bfewhas'' ''4bfewis'' ''4bfewluck'' ''4bfewlucky'' ''4bfewparty'' ''4bfewserver'' ''4bfewsurprise'' ''4bfewtested'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 105, '''4bfetaddenemy'' ''4bfetenemydefined'' ''4bfetlorenamed'' ''4bfetnpcadded'' ''4bfew0'' ''4bfew2'' ''4bfew5'' ''4bfew7'' ''4bfewa'' ''4bfewability'' ''4bfewappeared'' ''4bfewarmour'' ''4bfewas'' ''4bfewdeserter'' ''4bfewdown'' ''4bfewenemy'' ''4bfewinitiative'' ''4bfewkind'' ''4bfewof'' ''4bfewstamina'' ''4bfewwas'' ''4bfewwritten'''),
	('4bfe3aa0665e9ae5', 106, '''4bfencharacter11'' ''4bfencharacter15'' ''4bfencharacter19'' ''4bfencharacter92'' ''4bfetcharacter11'' ''4bfetcharacter15'' ''4bfetcharacter19'' ''4bfetcharacter92'' ''4bfetfightbegan'' ''4bfetfightjoined'' ''4bfetroundbegan'' ''4bfetstartfight'' ''4bfew1'' ''4bfew11'' ''4bfewa'' ''4bfewand'' ''4bfewbegan'' ''4bfeweach'' ''4bfewfight'' ''4bfewhas'' ''4bfewjoined'' ''4bfewround'' ''4bfewthe'' ''4bfewtokens'''),
	('4bfe3aa0665e9ae5', 107, '''4bfencharacter19'' ''4bfetcharacter19'' ''4bfetdrawinitiative'' ''4bfetinitiativedrawn'' ''4bfewby'' ''4bfewdrawn'' ''4bfews'' ''4bfewserver'' ''4bfewthe'' ''4bfewtoken'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 108, '''4bfencharacter19'' ''4bfetcast'' ''4bfetcharacter19'' ''4bfetcontestrolled'' ''4bfetspellcast'' ''4bfetstaminachanged'' ''4bfew1'' ''4bfew11'' ''4bfew13'' ''4bfew2'' ''4bfew2d6'' ''4bfew4'' ''4bfewa'' ''4bfewagainst'' ''4bfewat'' ''4bfewby'' ''4bfewcast'' ''4bfewdeserter'' ''4bfewlost'' ''4bfewrolled'' ''4bfewserver'' ''4bfewspark'' ''4bfewspell'' ''4bfewstamina'' ''4bfewthe'' ''4bfewto'' ''4bfewversus'' ''4bfewwon'''),
	('4bfe3aa0665e9ae5', 109, '''4bfencharacter19'' ''4bfetcharacter19'' ''4bfetdrawinitiative'' ''4bfetinitiativedrawn'' ''4bfewby'' ''4bfewdrawn'' ''4bfews'' ''4bfewserver'' ''4bfewthe'' ''4bfewtoken'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 110, '''4bfencharacter19'' ''4bfetblowreadied'' ''4bfetcast'' ''4bfetcharacter19'' ''4bfetcontestrolled'' ''4bfetskillticked'' ''4bfetspellcast'' ''4bfetstaminachanged'' ''4bfew1'' ''4bfew12'' ''4bfew19'' ''4bfew2'' ''4bfew2d6'' ''4bfew5'' ''4bfew6'' ''4bfewa'' ''4bfewagainst'' ''4bfewat'' ''4bfewby'' ''4bfewcast'' ''4bfewdamage'' ''4bfewdeal'' ''4bfewdeserter'' ''4bfewis'' ''4bfewlost'' ''4bfewrolled'' ''4bfewserver'' ''4bfewspark'' ''4bfewspell'' ''4bfewstamina'' ''4bfewthe'' ''4bfewticked'' ''4bfewto'' ''4bfewversus'' ''4bfewwon'''),
	('4bfe3aa0665e9ae5', 111, '''4bfencharacter19'' ''4bfetblowstruck'' ''4bfetcharacter19'' ''4bfetdamagerolled'' ''4bfetdealdamage'' ''4bfetnpcgone'' ''4bfetnpchurt'' ''4bfew10'' ''4bfew1d6'' ''4bfew4'' ''4bfewby'' ''4bfewcolumn'' ''4bfewdeserter'' ''4bfewdied'' ''4bfewdoubled'' ''4bfewhit'' ''4bfewlost'' ''4bfewof'' ''4bfewserver'' ''4bfewspark'' ''4bfewstamina'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 112, '''4bfetcharacter11'' ''4bfetcharacter15'' ''4bfetcharacter19'' ''4bfetcharacter92'' ''4bfetendfight'' ''4bfetfightended'' ''4bfewended'' ''4bfewfight'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 113, '''4bfencharacter11'' ''4bfetabilityrolled'' ''4bfetbreathcaught'' ''4bfetcharacter11'' ''4bfetexhausted'' ''4bfetrollexhaustion'' ''4bfew1'' ''4bfew2'' ''4bfew2d6'' ''4bfew4'' ''4bfew5'' ''4bfew6'' ''4bfewagainst'' ''4bfewby'' ''4bfewdegree'' ''4bfewexhaustion'' ''4bfewfailed'' ''4bfewfight'' ''4bfewfrom'' ''4bfewof'' ''4bfewroll'' ''4bfewserver'' ''4bfewsuffered'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 114, '''4bfencharacter15'' ''4bfetabilityrolled'' ''4bfetbreathcaught'' ''4bfetcharacter15'' ''4bfetrollexhaustion'' ''4bfew2'' ''4bfew2d6'' ''4bfew4'' ''4bfew5'' ''4bfewagainst'' ''4bfewby'' ''4bfewexhaustion'' ''4bfewpassed'' ''4bfewroll'' ''4bfewserver'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 115, '''4bfencharacter19'' ''4bfetabilityrolled'' ''4bfetbreathcaught'' ''4bfetcharacter19'' ''4bfetexhausted'' ''4bfetrollexhaustion'' ''4bfew1'' ''4bfew2d6'' ''4bfew4'' ''4bfew5'' ''4bfewagainst'' ''4bfewby'' ''4bfewdegree'' ''4bfewexhaustion'' ''4bfewfailed'' ''4bfewfight'' ''4bfewfrom'' ''4bfewof'' ''4bfewroll'' ''4bfewserver'' ''4bfewsuffered'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 116, '''4bfencharacter92'' ''4bfetabilityrolled'' ''4bfetbreathcaught'' ''4bfetcharacter92'' ''4bfetexhausted'' ''4bfetrollexhaustion'' ''4bfew1'' ''4bfew2d6'' ''4bfew3'' ''4bfew4'' ''4bfew6'' ''4bfew7'' ''4bfewagainst'' ''4bfewby'' ''4bfewdegree'' ''4bfewexhaustion'' ''4bfewfailed'' ''4bfewfight'' ''4bfewfrom'' ''4bfewof'' ''4bfewroll'' ''4bfewserver'' ''4bfewsuffered'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 117, '''4bfencharacter11'' ''4bfetcharacter11'' ''4bfeteat'' ''4bfetprovisionsused'' ''4bfetstaminachanged'' ''4bfew1'' ''4bfew1d6'' ''4bfew6'' ''4bfewate'' ''4bfewby'' ''4bfeweating'' ''4bfewprovision'' ''4bfewregained'' ''4bfewserver'' ''4bfewstamina'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 118, '''4bfencharacter19'' ''4bfetcharacter19'' ''4bfeteat'' ''4bfetprovisionsused'' ''4bfetstaminachanged'' ''4bfew1'' ''4bfew1d6'' ''4bfew4'' ''4bfewate'' ''4bfewby'' ''4bfeweating'' ''4bfewprovision'' ''4bfewregained'' ''4bfewserver'' ''4bfewstamina'' ''4bfewthe'''),
	('4bfe3aa0665e9ae5', 119, '''4bfencharacter11'' ''4bfencharacter19'' ''4bfencharacter92'' ''4bfetcharacter11'' ''4bfetcharacter19'' ''4bfetcharacter92'' ''4bfetrest'' ''4bfetrestbegan'' ''4bfewand'' ''4bfewdown'' ''4bfeweach'' ''4bfewrest'' ''4bfewsat'' ''4bfewto'''),
	('4bfe3aa0665e9ae5', 120, '''4bfencharacter15'' ''4bfetabilityrolled'' ''4bfetcharacter15'' ''4bfetopenbox'' ''4bfew2d6'' ''4bfew4'' ''4bfew5'' ''4bfew8'' ''4bfewa'' ''4bfewagainst'' ''4bfewbox'' ''4bfewby'' ''4bfewfailed'' ''4bfewopen'' ''4bfewroll'' ''4bfewserver'' ''4bfewthe'' ''4bfewto'''),
	('4bfe3aa0665e9ae5', 121, '''4bfencharacter11'' ''4bfencharacter19'' ''4bfencharacter92'' ''4bfetcharacter11'' ''4bfetcharacter19'' ''4bfetcharacter92'' ''4bfetdrawon'' ''4bfettokendrawn'' ''4bfetturnrested'' ''4bfew20'' ''4bfewa'' ''4bfewand'' ''4bfewat'' ''4bfewby'' ''4bfewclock'' ''4bfewdrawn'' ''4bfewdungeon'' ''4bfeweach'' ''4bfewis'' ''4bfewminutes'' ''4bfewrested'' ''4bfewserver'' ''4bfewthe'' ''4bfewturn'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 122, '''4bfencharacter15'' ''4bfetabilityrolled'' ''4bfetcharacter15'' ''4bfetforcedoor'' ''4bfetstaminachanged'' ''4bfew1'' ''4bfew2d6'' ''4bfew3'' ''4bfew5'' ''4bfew8'' ''4bfewa'' ''4bfewagainst'' ''4bfewdoor'' ''4bfewfailed'' ''4bfewforce'' ''4bfewlost'' ''4bfewreported'' ''4bfewroll'' ''4bfewstamina'' ''4bfewthe'' ''4bfewto'''),
	('4bfe3aa0665e9ae5', 123, '''4bfencharacter11'' ''4bfetcharacter11'' ''4bfetdrawon'' ''4bfetlightburnt'' ''4bfetlightguttered'' ''4bfettokendrawn'' ''4bfew1'' ''4bfew2'' ''4bfewburnt'' ''4bfewby'' ''4bfewdown'' ''4bfewdrawn'' ''4bfewguttered'' ''4bfewlantern'' ''4bfewlight'' ''4bfews'' ''4bfewserver'' ''4bfewthe'' ''4bfewto'' ''4bfewtoken'' ''4bfewtokens'' ''4bfewwas'' ''4bfewwind'''),
	('4bfe3aa0665e9ae5', 124, '''4bfencharacter11'' ''4bfetcharacter11'' ''4bfetfacewind'' ''4bfetlightsheltered'' ''4bfetlucktested'' ''4bfew2d6'' ''4bfew3'' ''4bfew4'' ''4bfew7'' ''4bfew9'' ''4bfewagainst'' ''4bfewburnt'' ''4bfewby'' ''4bfewlantern'' ''4bfewluck'' ''4bfewlucky'' ''4bfewon'' ''4bfews'' ''4bfewserver'' ''4bfewtested'' ''4bfewthe'' ''4bfewwind'''),
	('4bfe3aa0665e9ae5', 126, '''4bfencharacter11'' ''4bfencharacter19'' ''4bfencharacter92'' ''4bfetcharacter11'' ''4bfetcharacter19'' ''4bfetcharacter92'' ''4bfetdrawon'' ''4bfetrestended'' ''4bfettokendrawn'' ''4bfetturnrested'' ''4bfew30'' ''4bfewa'' ''4bfewat'' ''4bfewby'' ''4bfewclock'' ''4bfewdegree'' ''4bfewdrawn'' ''4bfewdungeon'' ''4bfewexhaustion'' ''4bfewis'' ''4bfewminutes'' ''4bfewof'' ''4bfewoff'' ''4bfewrested'' ''4bfewresting'' ''4bfewserver'' ''4bfewstopped'' ''4bfewthe'' ''4bfewturn'' ''4bfewwas'''),
	('4bfe3aa0665e9ae5', 127, '''4bfencharacter11'' ''4bfetawardtreasure'' ''4bfetcharacter11'' ''4bfetsilverfound'' ''4bfew3'' ''4bfewfound'' ''4bfewsilver'''),
	('4bfe3aa0665e9ae5', 128, '''4bfetdrawon'' ''4bfettokendrawn'' ''4bfew40'' ''4bfewat'' ''4bfewby'' ''4bfewclock'' ''4bfewdrawn'' ''4bfewdungeon'' ''4bfewis'' ''4bfewminutes'' ''4bfewserver'' ''4bfewthe'' ''4bfewturn'' ''4bfewwas''');


--
-- Data for Name: search_texts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_texts VALUES
	('93b9c172ec6018e2', 'text:eb479a69231e038a711aedad462e5a78fff9cf5188494f8fab8e12de45371528', 11),
	('93b9c172ec6018e2', 'text:30a789944fa34c08064665c0015f14bd20bde1aa7d0455a1c6ef1621cfaa2122', 12),
	('93b9c172ec6018e2', 'text:2f61d82808236ed03a8fadec28daff5eeb4db583225a1c11e7aa68d0495a153c', 13),
	('93b9c172ec6018e2', 'text:2f61d82808236ed03a8fadec28daff5eeb4db583225a1c11e7aa68d0495a153c', 23),
	('93b9c172ec6018e2', 'text:34361ba7b60fc0a735534f905d88bfaf478b54ae74cfcfb8a8131f74cee9f544', 24),
	('93b9c172ec6018e2', 'text:34361ba7b60fc0a735534f905d88bfaf478b54ae74cfcfb8a8131f74cee9f544', 33),
	('93b9c172ec6018e2', 'text:bb0d18d3d6fee9c477f2bf10734de1c064c124868188f1f1fc4bb831b9e58eb9', 33),
	('93b9c172ec6018e2', 'text:d28950d9f276adf5c39b441dfc2d52e2a99dd4d5aec939f8c4302bb18f87655b', 34),
	('93b9c172ec6018e2', 'text:d28950d9f276adf5c39b441dfc2d52e2a99dd4d5aec939f8c4302bb18f87655b', 43),
	('93b9c172ec6018e2', 'text:490953f7bbfc64c599fa32904746110c65b969817c0e26c4cecb36eb8fedd9db', 44),
	('93b9c172ec6018e2', 'text:490953f7bbfc64c599fa32904746110c65b969817c0e26c4cecb36eb8fedd9db', 53),
	('93b9c172ec6018e2', 'text:54a13ef012091c3695931b1785617a25e11f6914c2a34dc9927a60868b91ae4b', 54),
	('93b9c172ec6018e2', 'text:488f074d67fa9be2725f759a32172d8e14677638c1020ece7f3dbf53a7aadb77', 55),
	('93b9c172ec6018e2', 'text:18eed46ade55a52e790cdf372021d2dbdd3aa40f3ee496debd2af8b930961a00', 70),
	('93b9c172ec6018e2', 'sealed:e5c1795ad1e9e57155d98b7f6230342f136185c4186bf816bf8dbccaf64285be', 71),
	('93b9c172ec6018e2', 'text:ee74ee5f45cfcfad9d61bd2f04a0d7e844ccd6102d4d8bc258ab98571fbd963d', 72),
	('93b9c172ec6018e2', 'text:f1ea09b69409537919e8fec9ea1c0c93475c6cf5f17e29c4ed537265148ab663', 81),
	('93b9c172ec6018e2', 'text:ee74ee5f45cfcfad9d61bd2f04a0d7e844ccd6102d4d8bc258ab98571fbd963d', 81),
	('93b9c172ec6018e2', 'text:26b68048694e4b55a771545b6c8de4a9bbdae5125ccb0da59b5ad6bce68d597f', 82),
	('93b9c172ec6018e2', 'text:26b68048694e4b55a771545b6c8de4a9bbdae5125ccb0da59b5ad6bce68d597f', 91),
	('93b9c172ec6018e2', 'text:0acd1c805ae22947c3de69f0a0a54f7f27a81f56dfbe77e1d324fb6f445f39a6', 92),
	('93b9c172ec6018e2', 'text:0acd1c805ae22947c3de69f0a0a54f7f27a81f56dfbe77e1d324fb6f445f39a6', 101),
	('93b9c172ec6018e2', 'text:d54f198785d7e82158372cc56b6bdd32baf7d3d040086aaf27e188387cad0588', 101),
	('93b9c172ec6018e2', 'text:ec229fbad04d6b73210e07afdab0ab5f08ec0acb8b8e39e469776dfb6cc28051', 101),
	('93b9c172ec6018e2', 'text:10992c87288068f255586255002b3b1b24d101da631c30fbf9929a28a5eb2cf2', 102),
	('93b9c172ec6018e2', 'text:b13b686af85e5ea364f69a4b19b77ecbc70b50d400c509b261f2305a22e217ca', 105),
	('93b9c172ec6018e2', 'text:10992c87288068f255586255002b3b1b24d101da631c30fbf9929a28a5eb2cf2', 112),
	('93b9c172ec6018e2', 'sealed:e5c1795ad1e9e57155d98b7f6230342f136185c4186bf816bf8dbccaf64285be', 113),
	('93b9c172ec6018e2', 'text:ad3e85e7c160f5acd925941bb6bd81346b4b72cd71d832d254a5f56d457f3d2a', 113),
	('93b9c172ec6018e2', 'text:a420f36be9a2d4b7f58df5582fd3040a6b013af7d4358706dde248ab0c24d33e', 117),
	('93b9c172ec6018e2', 'text:a420f36be9a2d4b7f58df5582fd3040a6b013af7d4358706dde248ab0c24d33e', 124),
	('4bfe3aa0665e9ae5', 'text:854bcd4713f63e18346abe3e0881c5266ec19ae8d3cc8fb21c61566a13accd3c', 23),
	('4bfe3aa0665e9ae5', 'text:7d503ecd1aceb32b4f960a13c9f51db816cd6baa4c0225c561b3e4a46be622c3', 28),
	('4bfe3aa0665e9ae5', 'text:077eb5e1930a881dfbcbc81482ace62376bfaf01f5af4fd49486aa211ea50247', 34),
	('4bfe3aa0665e9ae5', 'text:2bd91bbef7a7f89f6b9d7b7ed93cd7ff9428fce5fd16bc0e16b481aab9cbf2d3', 43),
	('4bfe3aa0665e9ae5', 'text:1dbd37fefba91e863ee266c4094960b48b13e3bfe3d6889327e5d413ce0a54e2', 53),
	('4bfe3aa0665e9ae5', 'text:e2ffd3a8e03caa30f137da4f0ea4e8e266512dc2d2e0199f720bd4dc90caa751', 63),
	('4bfe3aa0665e9ae5', 'text:ce7e7d39bf6c5336c954bfa436f0f6f65914bff30b8d8716048be6ab6d7c9493', 67),
	('4bfe3aa0665e9ae5', 'text:e753ea4ecb35b194af854839e8b5ba1ea7b4e80b7ea01324b4372ed3683cfa87', 71),
	('4bfe3aa0665e9ae5', 'text:b8f2d99dc4d400d49dcc5e5d47fd8fa0aae93677f9d2c70b4d0e57da316a17ba', 80),
	('4bfe3aa0665e9ae5', 'text:6a77e7053dd4e3c63e72cd40203836a630bea42aa6115358ebc16cfdde3f8320', 82),
	('4bfe3aa0665e9ae5', 'text:6d7a3c957c7e09c90f2b2dab14aba0186fffab451d635a2427b38496eac5afc9', 84),
	('4bfe3aa0665e9ae5', 'text:e960a3bf4c46ba61ba4d3a34ca17bd3695612e05dd5ecf5b9547a26542d6b042', 91);


--
-- Data for Name: season_records; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.season_records VALUES
	('3377c9ad3ae2eadf', 'season-3', '93b9c172ec6018e2', '{"campaign":"93b9c172ec6018e2","checkpoint":"delvebook/93b9c172ec6018e2\n69\n0Zw4nbbqhJMOB4Hb+RJ7t1FmyySQYXcaRuqIlGLyiMM=\n\n— delvebook/93b9c172ec6018e2 FfJrzL0rd3NOm4l48vbqogrtGwae7FquZVb0OyjoCj3e95pzavfVewK6QL3QUvdD0yBBVrLnc3QWEKtaARyqIVMf8wg=\n","results":[{"character":"character-4","name":"Ash","seat":"seat_3508414f8f9d","score":31,"raw":31,"dead":false},{"character":"character-6","name":"Bram","seat":"seat_79bbd778d754","score":32,"raw":32,"dead":false},{"character":"character-8","name":"Cora","seat":"seat_b702d082e947","score":32,"raw":32,"dead":false},{"character":"character-10","name":"Dov","seat":"seat_9384330aac1f","score":33,"raw":33,"dead":false}]}', '{"league":"3377c9ad3ae2eadf","terms":{"starts":"2025-03-02","ends":"2025-03-09","deadline":"2025-03-10","cap":null,"best_dates":null,"min_attendance":null},"holds_imports":false,"accepted":0,"struck":[],"adjustments":[],"arrivals":[],"size":69}', '\x7b226368617261637465722d34223a7b22736561745f333530383431346638663964223a7b22323032352d30332d3033223a5b33312c332c335d7d7d2c226368617261637465722d36223a7b22736561745f373962626437373864373534223a7b22323032352d30332d3033223a5b33322c332c335d7d7d2c226368617261637465722d38223a7b22736561745f623730326430383265393437223a7b22323032352d30332d3033223a5b33322c332c335d7d7d2c226368617261637465722d3130223a7b22736561745f393338343333306161633166223a7b22323032352d30332d3033223a5b33332c352c355d7d7d7d'),
	('3377c9ad3ae2eadf', 'season-3', '0743c6a39f2e45a7', '{"campaign":"0743c6a39f2e45a7","checkpoint":"delvebook/0743c6a39f2e45a7\n7\nkOptDNpuGqqyfxHor/KxasETjF6qAoSaITN7imGocDQ=\n\n— delvebook/3377c9ad3ae2eadf/witness 6MrRlQAAAABnzzawGNDh1Ou8Z6AQS6XcxT7ZwTQil4GQecimkC2vJPv28YV5gsZhWYYhTWMDmW1e6uYUlToqTWI6OH0DT+raGDMKBQ==\n","results":[{"character":"character-2","name":"Wren","seat":"seat_c7ee029f4f0f","score":6,"raw":6,"dead":false}]}', '{"league":"3377c9ad3ae2eadf","terms":{"starts":"2025-03-02","ends":"2025-03-09","deadline":"2025-03-10","cap":null,"best_dates":null,"min_attendance":null},"holds_imports":false,"accepted":0,"struck":[],"adjustments":[],"arrivals":[{"first":1,"on":"2025-03-01"},{"first":4,"on":"2025-03-03"},{"first":6,"on":"2025-03-05"}],"size":7}', '\x7b226368617261637465722d32223a7b22736561745f633765653032396634663066223a7b22323032352d30332d3033223a5b342c322c325d2c22323032352d30332d3035223a5b322c322c325d7d7d7d');


--
-- Data for Name: session_closings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.session_closings VALUES
	('93b9c172ec6018e2', 0, 11, '{"number":0,"last":10,"title":null,"played_on":null,"numbers":{"character-4":{"renown":10,"loot":0,"exp":0,"stories":0,"rerolls":3,"max_rerolls":3,"level":3,"cached":0,"kind":2,"primary":4,"secondary":3,"gear":2,"max_kind":2,"max_primary":4,"max_secondary":3,"max_gear":2},"character-6":{"renown":10,"loot":0,"exp":0,"stories":0,"rerolls":3,"max_rerolls":3,"level":3,"cached":0,"kind":2,"primary":4,"secondary":3,"gear":2,"max_kind":2,"max_primary":4,"max_secondary":3,"max_gear":2},"character-8":{"renown":10,"loot":0,"exp":0,"stories":0,"rerolls":3,"max_rerolls":3,"level":3,"cached":0,"kind":2,"primary":4,"secondary":3,"gear":2,"max_kind":2,"max_primary":4,"max_secondary":3,"max_gear":2},"character-10":{"renown":10,"loot":0,"exp":0,"stories":0,"rerolls":3,"max_rerolls":3,"level":3,"cached":0,"kind":2,"primary":4,"secondary":3,"gear":2,"max_kind":2,"max_primary":4,"max_secondary":3,"max_gear":2}},"here":["character-4","character-6","character-8","character-10"],"dead":[],"next_at":"2025-03-03T19:00:00Z","next_here":["character-4","character-6","character-8","character-10"]}'),
	('93b9c172ec6018e2', 1, 70, '{"number":1,"last":69,"title":"text:eb479a69231e038a711aedad462e5a78fff9cf5188494f8fab8e12de45371528","played_on":"2025-03-03","numbers":{"character-4":{"renown":41,"loot":0,"exp":0,"stories":0,"rerolls":0,"max_rerolls":3,"level":3,"cached":2,"kind":2,"primary":4,"secondary":3,"gear":2,"max_kind":2,"max_primary":4,"max_secondary":3,"max_gear":2},"character-6":{"renown":42,"loot":0,"exp":2,"stories":0,"rerolls":0,"max_rerolls":3,"level":3,"cached":3,"kind":2,"primary":4,"secondary":3,"gear":2,"max_kind":2,"max_primary":4,"max_secondary":3,"max_gear":2},"character-8":{"renown":42,"loot":0,"exp":1,"stories":0,"rerolls":0,"max_rerolls":3,"level":3,"cached":0,"kind":2,"primary":4,"secondary":3,"gear":2,"max_kind":2,"max_primary":4,"max_secondary":3,"max_gear":2},"character-10":{"renown":43,"loot":0,"exp":2,"stories":0,"rerolls":0,"max_rerolls":3,"level":3,"cached":2,"kind":2,"primary":4,"secondary":3,"gear":2,"max_kind":2,"max_primary":4,"max_secondary":3,"max_gear":2}},"here":["character-4","character-6","character-8","character-10"],"dead":[],"next_at":"2025-03-12T19:00:00Z","next_here":["character-4","character-6","character-8","character-10"]}'),
	('4bfe3aa0665e9ae5', 0, 23, '{"number":0,"last":22,"title":null,"played_on":null,"numbers":{"character-7":{"ability":6,"stamina":21,"luck":8,"silver":6,"score":0,"provisions":6,"exhaustion":0,"fatigue":0,"max_ability":6,"max_stamina":21,"max_luck":8},"character-11":{"ability":5,"stamina":15,"luck":10,"silver":7,"score":0,"provisions":6,"exhaustion":0,"fatigue":0,"max_ability":5,"max_stamina":15,"max_luck":10},"character-15":{"ability":5,"stamina":18,"luck":9,"silver":5,"score":0,"provisions":6,"exhaustion":0,"fatigue":0,"max_ability":5,"max_stamina":18,"max_luck":9},"character-19":{"ability":4,"stamina":16,"luck":8,"silver":6,"score":0,"provisions":6,"exhaustion":0,"fatigue":0,"max_ability":4,"max_stamina":16,"max_luck":8}},"here":["character-7","character-11","character-15","character-19"],"dead":[],"next_at":"2025-03-03T19:00:00Z","next_here":["character-7","character-11","character-15","character-19"]}'),
	('4bfe3aa0665e9ae5', 1, 91, '{"number":1,"last":90,"title":"text:854bcd4713f63e18346abe3e0881c5266ec19ae8d3cc8fb21c61566a13accd3c","played_on":"2025-03-03","numbers":{"character-7":{"ability":6,"stamina":-3,"luck":6,"silver":6,"score":0,"provisions":6,"exhaustion":0,"fatigue":0,"max_ability":6,"max_stamina":21,"max_luck":8},"character-11":{"ability":5,"stamina":6,"luck":10,"silver":29,"score":22,"provisions":6,"exhaustion":0,"fatigue":0,"max_ability":5,"max_stamina":15,"max_luck":10},"character-15":{"ability":5,"stamina":18,"luck":9,"silver":100,"score":95,"provisions":6,"exhaustion":0,"fatigue":0,"max_ability":5,"max_stamina":18,"max_luck":9},"character-19":{"ability":4,"stamina":12,"luck":8,"silver":126,"score":120,"provisions":5,"exhaustion":0,"fatigue":0,"max_ability":4,"max_stamina":16,"max_luck":8}},"here":["character-7","character-11","character-15","character-19"],"dead":["character-7"],"next_at":"2025-03-12T19:00:00Z","next_here":["character-11","character-15","character-19"]}'),
	('0743c6a39f2e45a7', 0, 4, '{"number":0,"last":3,"title":null,"played_on":null,"numbers":{"character-2":{"renown":10,"loot":0,"exp":0,"stories":0,"rerolls":3,"max_rerolls":3,"level":3,"cached":0,"kind":2,"primary":4,"secondary":3,"gear":2,"max_kind":2,"max_primary":4,"max_secondary":3,"max_gear":2}},"here":["character-2"],"dead":[],"next_at":"2025-03-03T19:00:00Z","next_here":["character-2"]}'),
	('0743c6a39f2e45a7', 1, 6, '{"number":1,"last":5,"title":null,"played_on":"2025-03-03","numbers":{"character-2":{"renown":14,"loot":0,"exp":0,"stories":0,"rerolls":3,"max_rerolls":3,"level":3,"cached":0,"kind":2,"primary":4,"secondary":3,"gear":2,"max_kind":2,"max_primary":4,"max_secondary":3,"max_gear":2}},"here":["character-2"],"dead":[],"next_at":"2025-03-05T19:00:00Z","next_here":["character-2"]}'),
	('0743c6a39f2e45a7', 2, 8, '{"number":2,"last":7,"title":null,"played_on":"2025-03-05","numbers":{"character-2":{"renown":16,"loot":0,"exp":0,"stories":0,"rerolls":3,"max_rerolls":3,"level":3,"cached":0,"kind":2,"primary":4,"secondary":3,"gear":2,"max_kind":2,"max_primary":4,"max_secondary":3,"max_gear":2}},"here":["character-2"],"dead":[],"next_at":"2025-03-12T19:00:00Z","next_here":["character-2"]}');


--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.settings VALUES
	('public_key', '79698cefc3ae0cdbb5a1241aa1e2aa7f61c2ccc13c73f7be804639bd3c0410e5');


--
-- Data for Name: sizes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sizes VALUES
	('3377c9ad3ae2eadf', 1, 0, 1530),
	('3377c9ad3ae2eadf', 2, 1, 338),
	('3377c9ad3ae2eadf', 3, 1, 497),
	('3377c9ad3ae2eadf', 4, 1, 493),
	('3377c9ad3ae2eadf', 5, 1, 473),
	('3377c9ad3ae2eadf', 6, 0, 849),
	('3377c9ad3ae2eadf', 7, 0, 459),
	('3377c9ad3ae2eadf', 8, 0, 397),
	('3377c9ad3ae2eadf', 9, 0, 871),
	('3377c9ad3ae2eadf', 10, 0, 398),
	('3377c9ad3ae2eadf', 11, 0, 398),
	('3377c9ad3ae2eadf', 12, 0, 634),
	('3377c9ad3ae2eadf', 14, 1, 2496),
	('3377c9ad3ae2eadf', 15, 0, 398),
	('3377c9ad3ae2eadf', 16, 0, 634),
	('3377c9ad3ae2eadf', 19, 0, 443),
	('3377c9ad3ae2eadf', 13, 1, 758),
	('3377c9ad3ae2eadf', 17, 0, 731),
	('3377c9ad3ae2eadf', 18, 1, 818),
	('3377c9ad3ae2eadf', 20, 1, 901),
	('3377c9ad3ae2eadf', 21, 1, 656),
	('3377c9ad3ae2eadf', 22, 1, 888),
	('93b9c172ec6018e2', 1, 0, 1196),
	('93b9c172ec6018e2', 2, 1, 479),
	('93b9c172ec6018e2', 3, 0, 628),
	('93b9c172ec6018e2', 4, 3, 803),
	('93b9c172ec6018e2', 5, 0, 628),
	('93b9c172ec6018e2', 6, 5, 811),
	('93b9c172ec6018e2', 7, 0, 628),
	('93b9c172ec6018e2', 8, 7, 809),
	('93b9c172ec6018e2', 9, 0, 628),
	('93b9c172ec6018e2', 10, 9, 811),
	('93b9c172ec6018e2', 14, 3, 583),
	('93b9c172ec6018e2', 15, 5, 604),
	('93b9c172ec6018e2', 16, 5, 619),
	('93b9c172ec6018e2', 17, 7, 649),
	('93b9c172ec6018e2', 18, 7, 600),
	('93b9c172ec6018e2', 19, 9, 642),
	('93b9c172ec6018e2', 20, 3, 483),
	('93b9c172ec6018e2', 21, 5, 485),
	('93b9c172ec6018e2', 22, 9, 487),
	('93b9c172ec6018e2', 23, 1, 1192),
	('93b9c172ec6018e2', 25, 3, 608),
	('93b9c172ec6018e2', 26, 5, 600),
	('93b9c172ec6018e2', 27, 7, 600),
	('93b9c172ec6018e2', 28, 9, 588),
	('93b9c172ec6018e2', 29, 3, 485),
	('93b9c172ec6018e2', 30, 5, 485),
	('93b9c172ec6018e2', 31, 7, 483),
	('93b9c172ec6018e2', 32, 9, 487),
	('93b9c172ec6018e2', 35, 3, 615),
	('93b9c172ec6018e2', 36, 5, 649),
	('93b9c172ec6018e2', 37, 7, 649),
	('93b9c172ec6018e2', 38, 9, 617),
	('93b9c172ec6018e2', 39, 9, 631),
	('93b9c172ec6018e2', 40, 3, 485),
	('93b9c172ec6018e2', 41, 5, 485),
	('93b9c172ec6018e2', 42, 9, 485),
	('93b9c172ec6018e2', 43, 1, 1468),
	('93b9c172ec6018e2', 45, 3, 586),
	('93b9c172ec6018e2', 46, 5, 649),
	('93b9c172ec6018e2', 47, 7, 619),
	('93b9c172ec6018e2', 48, 9, 606),
	('93b9c172ec6018e2', 49, 3, 485),
	('93b9c172ec6018e2', 50, 5, 485),
	('93b9c172ec6018e2', 51, 7, 485),
	('93b9c172ec6018e2', 52, 9, 485),
	('93b9c172ec6018e2', 53, 1, 1098),
	('93b9c172ec6018e2', 56, 1, 642),
	('93b9c172ec6018e2', 57, 7, 552),
	('93b9c172ec6018e2', 58, 7, 511),
	('93b9c172ec6018e2', 59, 9, 513),
	('93b9c172ec6018e2', 60, 3, 511),
	('93b9c172ec6018e2', 61, 3, 513),
	('93b9c172ec6018e2', 62, 3, 528),
	('93b9c172ec6018e2', 63, 3, 519),
	('93b9c172ec6018e2', 64, 5, 532),
	('93b9c172ec6018e2', 65, 5, 519),
	('93b9c172ec6018e2', 66, 9, 549),
	('93b9c172ec6018e2', 67, 9, 491),
	('93b9c172ec6018e2', 68, 9, 521),
	('93b9c172ec6018e2', 69, 1, 305),
	('93b9c172ec6018e2', 73, 3, 604),
	('93b9c172ec6018e2', 74, 5, 583),
	('93b9c172ec6018e2', 75, 7, 615),
	('93b9c172ec6018e2', 76, 9, 588),
	('93b9c172ec6018e2', 77, 3, 485),
	('93b9c172ec6018e2', 78, 5, 483),
	('93b9c172ec6018e2', 79, 7, 485),
	('93b9c172ec6018e2', 80, 9, 487),
	('93b9c172ec6018e2', 83, 3, 600),
	('93b9c172ec6018e2', 84, 5, 604),
	('93b9c172ec6018e2', 85, 7, 655),
	('93b9c172ec6018e2', 86, 9, 642),
	('93b9c172ec6018e2', 87, 3, 483),
	('93b9c172ec6018e2', 88, 5, 485),
	('93b9c172ec6018e2', 89, 7, 485),
	('93b9c172ec6018e2', 90, 9, 487),
	('93b9c172ec6018e2', 91, 1, 1097),
	('93b9c172ec6018e2', 93, 3, 615);
INSERT INTO public.sizes VALUES
	('93b9c172ec6018e2', 94, 5, 600),
	('93b9c172ec6018e2', 95, 7, 655),
	('93b9c172ec6018e2', 96, 9, 588),
	('93b9c172ec6018e2', 97, 3, 485),
	('93b9c172ec6018e2', 98, 5, 485),
	('93b9c172ec6018e2', 99, 7, 485),
	('93b9c172ec6018e2', 100, 9, 486),
	('93b9c172ec6018e2', 103, 3, 656),
	('93b9c172ec6018e2', 104, 5, 641),
	('93b9c172ec6018e2', 106, 5, 890),
	('93b9c172ec6018e2', 107, 7, 616),
	('93b9c172ec6018e2', 108, 9, 658),
	('93b9c172ec6018e2', 109, 3, 486),
	('93b9c172ec6018e2', 110, 7, 486),
	('93b9c172ec6018e2', 111, 9, 486),
	('93b9c172ec6018e2', 112, 1, 1276),
	('93b9c172ec6018e2', 114, 1, 649),
	('93b9c172ec6018e2', 115, 7, 512),
	('93b9c172ec6018e2', 116, 3, 512),
	('93b9c172ec6018e2', 118, 3, 641),
	('93b9c172ec6018e2', 119, 5, 620),
	('93b9c172ec6018e2', 120, 7, 601),
	('93b9c172ec6018e2', 121, 9, 658),
	('93b9c172ec6018e2', 122, 5, 486),
	('93b9c172ec6018e2', 123, 7, 484),
	('93b9c172ec6018e2', 124, 1, 787),
	('93b9c172ec6018e2', 125, 3, 490),
	('93b9c172ec6018e2', 126, 3, 520),
	('93b9c172ec6018e2', 127, 5, 493),
	('93b9c172ec6018e2', 128, 5, 528),
	('93b9c172ec6018e2', 129, 7, 520),
	('93b9c172ec6018e2', 130, 9, 536),
	('93b9c172ec6018e2', 131, 9, 494),
	('93b9c172ec6018e2', 132, 9, 530),
	('93b9c172ec6018e2', 133, 1, 306),
	('93b9c172ec6018e2', 137, 1, 396),
	('93b9c172ec6018e2', 141, 1, 509),
	('93b9c172ec6018e2', 142, 1, 379),
	('93b9c172ec6018e2', 143, 1, 559),
	('93b9c172ec6018e2', 144, 1, 571),
	('93b9c172ec6018e2', 147, 1, 454),
	('93b9c172ec6018e2', 148, 1, 622),
	('93b9c172ec6018e2', 149, 1, 404),
	('93b9c172ec6018e2', 150, 1, 367),
	('93b9c172ec6018e2', 11, 1, 697),
	('93b9c172ec6018e2', 12, 1, 1158),
	('93b9c172ec6018e2', 13, 1, 901),
	('93b9c172ec6018e2', 24, 1, 881),
	('93b9c172ec6018e2', 33, 1, 1163),
	('93b9c172ec6018e2', 34, 1, 842),
	('93b9c172ec6018e2', 44, 1, 893),
	('93b9c172ec6018e2', 54, 9, 1062),
	('93b9c172ec6018e2', 55, 1, 1094),
	('93b9c172ec6018e2', 70, 1, 703),
	('93b9c172ec6018e2', 71, 1, 1289),
	('93b9c172ec6018e2', 72, 1, 931),
	('93b9c172ec6018e2', 81, 1, 1567),
	('93b9c172ec6018e2', 82, 1, 793),
	('93b9c172ec6018e2', 92, 1, 907),
	('93b9c172ec6018e2', 101, 1, 1792),
	('93b9c172ec6018e2', 102, 1, 828),
	('93b9c172ec6018e2', 105, 3, 1021),
	('93b9c172ec6018e2', 113, 1, 1293),
	('93b9c172ec6018e2', 117, 1, 1106),
	('93b9c172ec6018e2', 134, 1, 619),
	('93b9c172ec6018e2', 135, 1, 909),
	('93b9c172ec6018e2', 136, 1, 610),
	('93b9c172ec6018e2', 138, 1, 646),
	('93b9c172ec6018e2', 139, 1, 639),
	('93b9c172ec6018e2', 140, 1, 686),
	('93b9c172ec6018e2', 145, 1, 1105),
	('93b9c172ec6018e2', 146, 1, 780),
	('4bfe3aa0665e9ae5', 1, 0, 739),
	('4bfe3aa0665e9ae5', 2, 0, 629),
	('4bfe3aa0665e9ae5', 3, 0, 629),
	('4bfe3aa0665e9ae5', 4, 0, 629),
	('4bfe3aa0665e9ae5', 5, 0, 629),
	('4bfe3aa0665e9ae5', 6, 1, 547),
	('4bfe3aa0665e9ae5', 7, 2, 1930),
	('4bfe3aa0665e9ae5', 8, 2, 707),
	('4bfe3aa0665e9ae5', 9, 1, 816),
	('4bfe3aa0665e9ae5', 10, 2, 478),
	('4bfe3aa0665e9ae5', 11, 3, 1945),
	('4bfe3aa0665e9ae5', 12, 3, 700),
	('4bfe3aa0665e9ae5', 13, 1, 819),
	('4bfe3aa0665e9ae5', 14, 3, 481),
	('4bfe3aa0665e9ae5', 15, 4, 1940),
	('4bfe3aa0665e9ae5', 16, 4, 784),
	('4bfe3aa0665e9ae5', 17, 1, 989),
	('4bfe3aa0665e9ae5', 18, 4, 484),
	('4bfe3aa0665e9ae5', 19, 5, 1942),
	('4bfe3aa0665e9ae5', 20, 5, 712),
	('4bfe3aa0665e9ae5', 21, 1, 830),
	('4bfe3aa0665e9ae5', 22, 5, 482),
	('4bfe3aa0665e9ae5', 24, 1, 508),
	('4bfe3aa0665e9ae5', 25, 1, 438),
	('4bfe3aa0665e9ae5', 26, 1, 436),
	('4bfe3aa0665e9ae5', 27, 2, 479),
	('4bfe3aa0665e9ae5', 29, 2, 739),
	('4bfe3aa0665e9ae5', 30, 1, 522);
INSERT INTO public.sizes VALUES
	('4bfe3aa0665e9ae5', 31, 1, 430),
	('4bfe3aa0665e9ae5', 32, 4, 668),
	('4bfe3aa0665e9ae5', 33, 1, 528),
	('4bfe3aa0665e9ae5', 35, 1, 530),
	('4bfe3aa0665e9ae5', 36, 1, 699),
	('4bfe3aa0665e9ae5', 37, 1, 831),
	('4bfe3aa0665e9ae5', 38, 1, 703),
	('4bfe3aa0665e9ae5', 39, 1, 478),
	('4bfe3aa0665e9ae5', 40, 1, 1491),
	('4bfe3aa0665e9ae5', 41, 1, 478),
	('4bfe3aa0665e9ae5', 42, 1, 1254),
	('4bfe3aa0665e9ae5', 44, 1, 478),
	('4bfe3aa0665e9ae5', 45, 1, 927),
	('4bfe3aa0665e9ae5', 46, 1, 474),
	('4bfe3aa0665e9ae5', 47, 1, 1379),
	('4bfe3aa0665e9ae5', 48, 1, 372),
	('4bfe3aa0665e9ae5', 49, 2, 754),
	('4bfe3aa0665e9ae5', 50, 3, 757),
	('4bfe3aa0665e9ae5', 51, 4, 757),
	('4bfe3aa0665e9ae5', 52, 5, 834),
	('4bfe3aa0665e9ae5', 54, 5, 715),
	('4bfe3aa0665e9ae5', 55, 1, 521),
	('4bfe3aa0665e9ae5', 56, 1, 530),
	('4bfe3aa0665e9ae5', 57, 1, 699),
	('4bfe3aa0665e9ae5', 58, 1, 740),
	('4bfe3aa0665e9ae5', 59, 1, 703),
	('4bfe3aa0665e9ae5', 60, 1, 425),
	('4bfe3aa0665e9ae5', 61, 1, 1203),
	('4bfe3aa0665e9ae5', 62, 1, 474),
	('4bfe3aa0665e9ae5', 64, 1, 458),
	('4bfe3aa0665e9ae5', 65, 1, 425),
	('4bfe3aa0665e9ae5', 66, 1, 1394),
	('4bfe3aa0665e9ae5', 68, 3, 757),
	('4bfe3aa0665e9ae5', 69, 4, 757),
	('4bfe3aa0665e9ae5', 70, 5, 757),
	('4bfe3aa0665e9ae5', 72, 4, 584),
	('4bfe3aa0665e9ae5', 73, 4, 782),
	('4bfe3aa0665e9ae5', 74, 3, 584),
	('4bfe3aa0665e9ae5', 75, 3, 1052),
	('4bfe3aa0665e9ae5', 76, 3, 584),
	('4bfe3aa0665e9ae5', 77, 3, 1051),
	('4bfe3aa0665e9ae5', 78, 3, 584),
	('4bfe3aa0665e9ae5', 79, 3, 782),
	('4bfe3aa0665e9ae5', 81, 5, 584),
	('4bfe3aa0665e9ae5', 83, 1, 611),
	('4bfe3aa0665e9ae5', 85, 3, 699),
	('4bfe3aa0665e9ae5', 86, 1, 450),
	('4bfe3aa0665e9ae5', 87, 1, 448),
	('4bfe3aa0665e9ae5', 88, 4, 699),
	('4bfe3aa0665e9ae5', 89, 1, 450),
	('4bfe3aa0665e9ae5', 90, 1, 1745),
	('4bfe3aa0665e9ae5', 92, 2, 1906),
	('4bfe3aa0665e9ae5', 93, 2, 710),
	('4bfe3aa0665e9ae5', 94, 1, 739),
	('4bfe3aa0665e9ae5', 95, 2, 482),
	('4bfe3aa0665e9ae5', 96, 1, 515),
	('4bfe3aa0665e9ae5', 97, 1, 438),
	('4bfe3aa0665e9ae5', 98, 1, 436),
	('4bfe3aa0665e9ae5', 99, 3, 482),
	('4bfe3aa0665e9ae5', 100, 3, 703),
	('4bfe3aa0665e9ae5', 101, 3, 719),
	('4bfe3aa0665e9ae5', 102, 1, 336),
	('4bfe3aa0665e9ae5', 103, 1, 501),
	('4bfe3aa0665e9ae5', 104, 1, 681),
	('4bfe3aa0665e9ae5', 105, 1, 708),
	('4bfe3aa0665e9ae5', 106, 1, 706),
	('4bfe3aa0665e9ae5', 107, 1, 452),
	('4bfe3aa0665e9ae5', 108, 5, 1092),
	('4bfe3aa0665e9ae5', 109, 1, 452),
	('4bfe3aa0665e9ae5', 110, 5, 1324),
	('4bfe3aa0665e9ae5', 111, 5, 914),
	('4bfe3aa0665e9ae5', 112, 1, 374),
	('4bfe3aa0665e9ae5', 113, 3, 817),
	('4bfe3aa0665e9ae5', 114, 4, 740),
	('4bfe3aa0665e9ae5', 115, 5, 817),
	('4bfe3aa0665e9ae5', 116, 2, 817),
	('4bfe3aa0665e9ae5', 117, 3, 703),
	('4bfe3aa0665e9ae5', 118, 5, 703),
	('4bfe3aa0665e9ae5', 119, 1, 420),
	('4bfe3aa0665e9ae5', 120, 4, 669),
	('4bfe3aa0665e9ae5', 121, 1, 613),
	('4bfe3aa0665e9ae5', 122, 4, 751),
	('4bfe3aa0665e9ae5', 123, 1, 954),
	('4bfe3aa0665e9ae5', 124, 3, 715),
	('4bfe3aa0665e9ae5', 125, 4, 669),
	('4bfe3aa0665e9ae5', 126, 1, 757),
	('4bfe3aa0665e9ae5', 127, 1, 398),
	('4bfe3aa0665e9ae5', 128, 1, 409),
	('4bfe3aa0665e9ae5', 129, 5, 669),
	('4bfe3aa0665e9ae5', 130, 1, 409),
	('4bfe3aa0665e9ae5', 131, 3, 719),
	('4bfe3aa0665e9ae5', 132, 1, 334),
	('4bfe3aa0665e9ae5', 133, 1, 603),
	('4bfe3aa0665e9ae5', 134, 4, 657),
	('4bfe3aa0665e9ae5', 135, 4, 483),
	('4bfe3aa0665e9ae5', 136, 1, 409),
	('4bfe3aa0665e9ae5', 137, 3, 572),
	('4bfe3aa0665e9ae5', 138, 3, 1022),
	('4bfe3aa0665e9ae5', 139, 3, 572),
	('4bfe3aa0665e9ae5', 140, 3, 681);
INSERT INTO public.sizes VALUES
	('4bfe3aa0665e9ae5', 141, 3, 572),
	('4bfe3aa0665e9ae5', 142, 3, 613),
	('4bfe3aa0665e9ae5', 143, 4, 572),
	('4bfe3aa0665e9ae5', 144, 4, 851),
	('4bfe3aa0665e9ae5', 145, 1, 602),
	('4bfe3aa0665e9ae5', 146, 5, 572),
	('4bfe3aa0665e9ae5', 147, 5, 527),
	('4bfe3aa0665e9ae5', 148, 2, 572),
	('4bfe3aa0665e9ae5', 149, 2, 681),
	('4bfe3aa0665e9ae5', 150, 2, 572),
	('4bfe3aa0665e9ae5', 151, 2, 829),
	('4bfe3aa0665e9ae5', 152, 1, 494),
	('4bfe3aa0665e9ae5', 153, 1, 447),
	('4bfe3aa0665e9ae5', 154, 5, 695),
	('4bfe3aa0665e9ae5', 155, 1, 2237),
	('4bfe3aa0665e9ae5', 156, 1, 647),
	('4bfe3aa0665e9ae5', 23, 1, 696),
	('4bfe3aa0665e9ae5', 28, 1, 661),
	('4bfe3aa0665e9ae5', 34, 1, 639),
	('4bfe3aa0665e9ae5', 43, 1, 744),
	('4bfe3aa0665e9ae5', 53, 5, 741),
	('4bfe3aa0665e9ae5', 63, 1, 1467),
	('4bfe3aa0665e9ae5', 67, 1, 606),
	('4bfe3aa0665e9ae5', 71, 4, 747),
	('4bfe3aa0665e9ae5', 80, 3, 745),
	('4bfe3aa0665e9ae5', 82, 5, 1092),
	('4bfe3aa0665e9ae5', 84, 5, 751),
	('4bfe3aa0665e9ae5', 91, 1, 699),
	('0743c6a39f2e45a7', 1, 0, 787),
	('0743c6a39f2e45a7', 2, 1, 715),
	('0743c6a39f2e45a7', 3, 1, 671),
	('0743c6a39f2e45a7', 4, 1, 379),
	('0743c6a39f2e45a7', 6, 1, 379),
	('0743c6a39f2e45a7', 8, 1, 379),
	('0743c6a39f2e45a7', 5, 1, 642),
	('0743c6a39f2e45a7', 7, 1, 642),
	('0743c6a39f2e45a7', 9, 1, 642);


--
-- Data for Name: snapshots; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.snapshots VALUES
	('93b9c172ec6018e2', 100, 'speed-dungeon@176d8550edfc3937', '\x7801cd58db6edc3812fd1543afd3de902275ebb7789c4d16bb83e4210f8b3582064516dd5acb528752db718cfcfb9ca2faa2c44e82491c6090a02d9114ab5875ea72789f342e592695aa2b2b8b946c2e644969b248067a9f2ca5108b2490ed8323b7322396a622cd4e853a95e95b592d85c0ffff6179d8b634607ad810b953b7ed2ea9ef9ef1469db9264cbc5dd3c9db2d0dcedc9d9c537b4361c0e4e534f9d957181e9b6b5a7dec3b7cd86ddb76915cd11df670fc5dddf757cfbe54f83799f934afadfdedf97fdbcdff5f3f3b0f971febd1bcb87af9fe55f3beabd6b7c3c7b337afdea89bfeece5eb5a946767e72d245dd375cdaa2cef13c93fa16f59dbcbebc31cacb04836adb9a33069f36991a8d9d2ddd47eab64a98ecb77df2d55264a2db52f7de564a5a916a22e7372ba50d62bca3df982645954c68a421a5964da1ae75d5d169910052590997d4b66f6506651d5b52b8ad2613372a9a90a9d932e4864a9c74b415ed8b212991764bc2d857654f8cae412a3b9d405cb2cbe25b37828b32e44ea449952a58bdc54a9220d79ba743889ceaa42e63862e98d574a3a536a6b0b51c2144e69656ca15966f52d99d54399952ab552c2182bbdac6bd2aaa82aa352550ba94a234585432a9f65a996965c463ec339755dd652674426f904a18e6e1acb008e3080c3e161f81136876561059c157a555819c8b855dfb5c0e3c5bb09ddfc19665a33525831dc770314cc40082f5e67825d3737fce64d3b10e26bec03f6b84ffacdd8f45d14eda003c067ba3ba02fd0ad096e80ac95374dbb0d98da7d5bf7dbcbf5b81aa1cb80f1d586c2b5e9a8437cee56049ca78d21bbfa48a14f9663d842e8e666333d425dbb36c158a81c451fde4e352b15b3c27cec10c7cf873594dbc7c393011c16aa87f9091cec3c3bced88499f17c1fae8fb666fbee4626bd76f6bf6a3a4e6e2f5acf1a87e6dab0c5933fcc256160405aebdc3474de6cdafe1af90d1989cc2eced947668cd69976ba4f2607a58875f32159a6b0e261dbfda4de4d6a4cce44eca701aaf8adc2f4246a3f73dc15532ddd501b2118a8eb6fbb64a901ca0057b62d349a7659cddff9300d238901542389f1f208828315e903bc8f6ddabe075290d919830da315b2f760c21bdbd31abbe6998b7b767184e539f4381991c65db83bb9a596d3e7b4153e67536db13eb935d0a2bb4c3e6193a353a6d8c2c16aa889651c2ff171c520bb64d73242317a045dfe081073c8dc1594b36038497f89c49f4e7bbf1089e788e8cfb1f8cf06818cc2f219569233c47e1cfcdb82111e9f830f90fe213002c71382f070002380f97d30fe6b82e21af1d0df9ef4e6ea00c6b8d59383b17c048ce5118cbff7c13c02c69fae87bf108cafb6a819acf32131be5d37c4f09ca5ade4b90d7dfdf74e8c4f8dc598cd768911d9f26b58fc767e9be53129183b8e061b9a58ebf74d6d1dfa2b42be9e6af325da03bcc402ce2dc9f7d2e3b4ed17851a83870479dedf3c02c99f6e977e25244deb5b2e1e7354bee112c595790ecbdf410230f48bf32390f083c51a49e829f2239a89efe6c75db3b687e9a956ff98d1ae3390a893de9f208c6f9970cd5ac509763baa86cabd7b02b38bc5fb910ee0eb4937c6cc5f4bbab30889c9f5b3004946fa302e336da4024f91a9a8a4557995554ad6b228b35c1626cd484a9f5752dbd428ed6c55a585c945999775250de91ae7fdeb3186d01b68186227759f745be6875387d48c911b46d5c09241df72e328cb4c96525109ebbc2a408fa54b5ded9c32460b903bd255eea80603f3d04b09902b23384c63e7c25c02b63fb26aa64068dcc8a07d9f5a31e03e50ec4331451d98f8a1a3dbb7667b2782c84ccc9b5bacfd333b7479317f5b4436feb235c370f21ac4043c235928aebb6c7570a9a2ac2aad3dac6ac1cf729de79915021c5b6a1c44d48ea43185131a879736272ff3545a6f4c2a53802f22eb62e6608de3ce1bbbf91b57d1e31c12d8bbc5c5bb7787939c16e0e547edf1b648ce4c009c19d6dc8efed18feb937fc7b49172531b4db7a40c171a55669ca48ab2426699abcabaf079aa84d2a9972a976566b52cf3da97927f1cee0f8ccf755a6635fae7894afddc31e031bb0de8e1f9ea641f60f10cd7e60e2d93ed7111b2af00b042db126e4ed879e31c6dc258075e2e3243690a6e6d95a3bcf2c20893695f78e0be943ecb9daf09cc5e3a956a5fe75eebcc2b707ad80c371ad895f903ff1dfa6d884d7da04d1f46400a068fec339ab0413026cb1c1d3c5a7f3c5de8855c640b1dff493ceb458a5f1ecbf0942f149ef34506b7ad1b862adfdae0ecd30b48fb8e495dbcc360dd440630737aa49cd67496390f4aeeb0b5108b6da66238c7472405fba59c75bebe346695fd52ee0abfbe74aaa5fbb5730d222be1721ca9f37419b5e97b2661f75f9ee08171070aecdebd6925a3f38169d97c301dccc8c6546ccac7cd88623037e33166a24dbe271c37180f652b484de14cd6403d2e15f71f8f4b8de67d20f5019e245bf3c1a119492c9c7ff3882460ea710580c2c715989cf6831a4c9e9cf099c1bdbba7b92c8cd6340673870b9b2913f7de4fd725f1caa81936db91a383c92cdf7fba953b8c31876ec95c6e6330ef9f12a58ac25606c581525c7070b73dbbeb4c5e6c43bfa1676714d006616e681013b1f86cbbb141704c6adf366317e3637a9dddb0be32019743e1e43f936828b6e3e09306bb73588386ea4bfc26d3cdce67b002138d24fb3808af273bb2731c644f24dc6eb2bc260ce36a62e50f83e409ef8b8ee281fffdbe4fc0fe8ffbf259a7832c9f80c81df78de6da6dfcd3edf8a74f7f024457800b'),
	('93b9c172ec6018e2', 142, 'speed-dungeon@176d8550edfc3937', '\x7801cd586b6fdcba11fd2b86be5ebb21454a14f75b7c9d26457b91e022058a06c1828fe15ab52c6d28ad1dc7f07fefa1a47dc44e7283d8010218c68a94e6c533c339739bd53e5b645a58edb8cac9958c579467c7594f1fb20597f97116c975d1935f9a01afe62c2f4e9838e1f95bae178ce1efbf783d6e1aeab1ddaf89fc89dfb42beada6749506b2e091b6fcfe9e8ed867a6f6e8ecea8b9a2d86373356d7ef6159687fa92969fba161fb69ba639ce2ee806327cface76ddc5b3fb06ffc68b9097d6b9df9effa759ffeff5b3b3b8fa6407f3e2e2e58757f587569f5ff79f4edfbc7a23aebad397af2dab4e4fcf1a68baa44b9b4c59dc663cfd8b5d93ac5d5deef61085e36cdd981b8a933577c799387875deda8aca1662fffafcdd4214ac925c862a68cfb524cb98ad4af252091704958182225e296d1c53dc705548677cf0b65205638a32e82cbea5b378a853696bbd52958730f2b9d14a962415b1220f78501498ab342b0223135cc5a42715b42939564b2e55d2a9bea5533dd46915cb3dab72d2529546e78224f4c9cac3135968c54bb858051384e0de54d239c52a84c20b298c5332e9d4dfd2a91fead4a2924230631c0fdc5a9242696d442e2ce3a2329c6938294251e4923bf20585027e4a5b592e0b2293dd41a9a7abda25008f30c081e384718e8839228b28c057d8a5f16624e3975ddb008fefde4fe84e9f61a73103c56582fbbc40d1f484f47a970df471585436f7e924389115ba744c1a2faa92311382f12a28e7183051695e784b3879a7755510a7dc9b52e62c833a13dd797d958406d3f484341dba08536eb36e3dd45d3b7ae0e10a306cda1b8038d2b589be87c9cb60ea6613b1357f6bbbcdea7c580e70a9c7fa724df1d2b4d422cde73722c2d28c99bffc44b1cb1643dc40e9fa6a3dfd84d7eedc44e3e0f9a87af7742293516371395cdb9583e7fd398cdba6d593e5092264fb430f3c8eebc09da18e07c10b5dbcdc1f593ace7965b26b3ec68bba4d35f2451392c5b1be3429e2d91f664558e8511d5b3f2d9dd5eba6bb449944612333978b74466618a33349bacda6034269bd341fb3458e28eec46e37e5bc29b179a062bb0d6c8edf0a6c4faab63b7ba9d86ae88a9a11c991daeebacd16153228e2289b0616b151ca72f70ca9c9993a212901c8a216a6d74710eca2481f71fa4891a6eb8014c84818ac13e8f17b0b263cbd9bcf7fbb74c2f9c17df067ddae8eba70d4af4dbc4857c143f4cdb7082c997f9d289eddbd8791c69d277dd080931ac1fe8ff668c00d730ec7baeba3ce5c40e264202c4d07b0c1fbd9b5816fed6a14b23fea29f1112e0be7f1daed1ed427657af4d4bb588f09062163325b2e6c59952620430b32a294a1d4465aae2d4aabb3286cb6605e32e60aa66d5ef2900b56983ca79c2b67609e8ddd0521ce73aead90d7784a19962ad268cb32e5ce6a87582cef9369b4ec5e8295103bdfb7a7d1a43bec7e863dfa56f8891976864af5798efdbd4681c2bdfb590e64a7a869e3e2af9a6400fad36419aac05f66d997f3e1dfada738a60410b3a6e6a81f688d38fe704e7c0f24ab2fd4fc6a0fc9dfbb98707f1f928f6e1a7e22245f6d7023269b7765ffed794d09a40745397bee62677fe9b25fa28dd995f947947ddc103f08c8af1768f4568f28d09c3da8d01365d896d7a96599abeb586bbfabbc4e72efd5572cee0aec5977f505303fba1bfd9960364d68d2f57788e737e9ea4e1dcb21a07f07c7c2d2af5a5f55f5346806f2fe12cdf79b1829fe76d0c59c82a3a62e0605e0fa5e1333e1ee610f8326e82b3dccb76b36ae9447a4c9589abfd0c714d270012ac873a6b913a52eb4e096abaa28b93239e8074763c3a5cb8d901e8c2457a664555959cd0d490b94fc40a2e132e9a9efc736f3366b378983a3114ec47f18f9f7d8636112018a5c1a4f45618a9c9466ce07a13082e03ef7d67b618c6420d02475e9c982e50618261808ac612957c7bb26f135f46dfbc945a299e86ac980db247ad68fbf16546006a20be339692a142f0aaf2bab4289ce4dc83c7051f2aa709257a50d154fff3c460e26809d5585a544d0904591a66e3f35d9275c4cbc3db146935ad0dca726ad313635e65bcda61a239eeb10a4e485a93c13bca410bc53a0d152aa5c94de60bbcc736bd320016c372855e6bcc2ab9018a9df346940333b533067791e84033d661e8c921565a8b4164a32890e54085949a3a5cecbb2f025151ea307eb2a013c481faa911613ba883d7ddaf6da436212e0ccd390676c98b70d3ac08d781e3c1d8f839f978de9fba3d720afe0a2d9b14844215162d076059ba40c4097c328a094b0c63186710e97384f663d716394671218e00e31e1f0d90563729e2311c72c7b77d0164b5876d8241f3ea55e64bf8762fefef8dd7b1cdad65ed08b03ebf1749c9d9a88d44e299ee8c51fdd707ef4cfb184e689f83c116e9ec20b40da6d22685ec2c0814389e2dd80e2b90e23b71dd940149a8630a4db0ed8464a3f5d9cebae4be4308d342c0dd1dc60d280b8204e5d0813cf1f472675bfde0cdb59479afff9a5dfad819a4d134401c209a31265c6380622c769c5f78dd926a15f1f3ba63ada90596de0c6edee572684524e63b8622847dea56eed60a098bdd8c46e4dcf4e29e232c45e5fb78942a2fa6cdaa146564e61b8ae8716356afb7830c67c65224627f1e85f936ac469e692932d73b09cc1b5fa199794389969eeb10721581cf8cc48d5f68b28d6d9dc2cef17534392a5a623e9ab633f2ca7463a1dd501aa939269e3f153c7c36c4986ce729f8043eedd4abece729f8008ece58ee19a053fba29bbbbfb3fd8474a12'),
	('93b9c172ec6018e2', 145, 'speed-dungeon@176d8550edfc3937', '\x7801cd586b6fdcba11fd2b86be5ebb21454a24f75b7c9d26457b91e022058a1ac1828fe15ab52c6d24ad1dc7f07fefa1a47dc479348d1d208061ac48695e3c339c33775915b2456684339eab9c7cc9b8a63c3bce7a7a9f2db82c8eb38e7cdb050a4b3be0d59ce5c50913273c7fcbcd8231fcfd1baf779b9a7a6cf76ba2701236cd8adae65912d4d82bc2c6db0b3a7abba13ed8dba333aaafa9ebb1b99a363ff90acb437545cb8f6d830f9b4d5d1f6797740b19217de7daf6f2d943837fe345cc4be7fd6fcfff55affff3fad959b7fae806fbe2f2e5fb57d5fbc65cdcf41f4fdfbc7a23aedbd397af1dd3a7a76735345dd1954ba62cee329efe756d9dac5d5dedf61085e36c5ddb5bea266bee8f3371f0eabcb515952dc4fef5f9bb852898965c461d4de0469263cce9928254c2474165a4a8886b65ac678a5bae0ae96d88c1695530a62883cee25b3a714c5b13b73a95712e28a5038451c8ad51b224a9881579c483a2c8bc36ac888c6cf49ac9402a1a5b72ac965caaa4537d4ba7fa5ca7532c0f4ce764a42aadc90549e8933ac0135918c54bb8a8a38d42f060b5f45e318d50042185f54a269de65b3acde73a8dd0520866ade7913b47522863acc885635c68cb9981932216452eb9a750502ce0a774da01dd4436bb87d240d7954f001e618003c709e31c117344165180afb0cbe0cd8e6c58b64d0d3c9ebf9bd09d3ec34e6d07ea9609eef30275b627a4d77936d08761a15d1ed2497022274ce999b441e892311ba30d2a2aef1930a10d2f82239cbc374617c4290fb69439cba0ce76fea2ba4e42a3ad7b429a0e6d0753eeb2763d546d337a10e00a306c9b5b80b8a31bdb851e262fa3adea4d87adf95bd76e5617c372804b3dd6976beaae6c430dd27c7ea34358ea31f3971fa96bb3c5d06da0747dbd9e7ec26b7f613bebe1f9a87af7742293516371395cdb9583e7fd058c7b88d947e70922e4fa430f028eebc09da1ea0e8217dbee6a7f64e938e795c9aef9182fab26d5c817754c1677d5954d11cffeb02bc2428fead88469e9ac5ad7ed15ca240a1bd9b95ca433b2c3189d49d25d361d508e92613f648b1c51dc89dd6eca795362f340c5761bd81cbf15d89e546d77f652b155d335d523923b6ada9b265b68645087a3ac6b58c44629cbdd33a42667aa84a40420875a985e1f41b08b227dc0e92345eab605526068c26095400f795b30e1e97c3effedd209e707f7c19f55b33a6ae351bfb6dd65ba0a3e47df7c8bc092f9d789e2d9fd3b1869fd45d2070d38a911ec7f6b8e06dc301770acbd396aed25244e06c2d274001bbc9fdd58f8d6ac4621fba39e121fe172701eafdded417d52a6c740bdefaa31c120644c66c7852b75692332b4202b4a194b63a5e3c6a1b47a87c2e60a162463be60c6e5258fb96085cd73cab9f216e6b9aebd24c479ceb515f21a4f29c352451a6d59a6dc59ed108be57d328d963d48b01262e7fbf6b4b3e90e7b98618fbe157e62869da1527d9a637fad50a070ef7e9203d9296adab8f8ab261980fe345986e49a400c795fcbb22fe7c33f9b40dd981240cc9aeaa37ea035e2f8c339f13d90d45fa8f97a0fc9dfdb2ee1fe21241fdd34fc4448bedae0464c36efcafedb8b8a12480f8a72f6dc77adfba5cb7e39f6f18f2ffbb8212604a1d4ff7f80fc7a81466ff58802cdd967157aa20cdbf23ab52c73751d6bed7795d749ee83fa8ac55d813d6bafbf00e64777a33f13ccb68e75bafe0ef1fc265ddda9633904f4efe05858fa55ebabd24f535e81bcff89e6874d8c147f39e8624ec1515317830270f3a0899970f7790f8326e82b3dccb76bf67805fc701f3396e62ff43185b45c800af29c19ee45690a23b8e34a1725573607fde0686cb8f4b915328091e4ca964c97da196e493aa0e407120d97494f7d3fb6997759b3491c1c8d7022fec3c8bfc71e0b930850e4d2062a0a5be4a40cf3210a8511040f797021086b2503812669ca400e2c37c230c140602d4bb93ade3589afa16fdb4f2e12cd44574b16dc26d1b37efcb5a002331053d8c0c950a1785104a39d8a253a3721f3c845c975e125d7a58b9aa77f0123071bc1ce74e128113464514753b79faaed0917136f4facd1a616340fa949abad4b8df956b3d563c47313a394bcb03a30c14b8a3178051a2da5ca45192cb6cb3c772e0d12c076a35265ce355e85c48efa4d9d0634b33305f38ee75178d06316c0285951466d8c50924974a042482dad91262fcb229454048c1e9cd702789021ea911613ba883d7ddaf6da436212e0ccd390676c98b70d3ac08d781e3c1d8f839f97b5edfba3d720afe0a2d9b14844215162d076059ba48c4097c728a094b0c63386710e97384fe602716b55601218e01e31e1f0d9476b739e2311c72c3b3f688b252c3b6c920f9f522fb2df43317f777cfe0e87b6b517f4e2c07a3c1d67a7b6436aa7144ff4e28f76b838fafb5842f374033e116e9ec20b40da6f3ad0bc8481038712c5bb05c5f32d466e3bb28128d4356148b71db08d947eba38d76d9bc8611a69381a3a7b8b4903e28238b5314e3c7f1c9954fd7a336c671d69fe179661b7066a364d100508278c4a9419e318881ca715df37669b847e7dec98ea684d76b5811b77bb5f99104a7983e18aa51c7997bab5838162f662d3b56b7a764a1d2e43ecf555932824aacfa6192a64e514869b6a6850a3b68f0763cc57b6c3e8a43bfac7a41a719ab9e464cb1c2c6f71ad7ec225254e669a7bec410816073e3352b5fd228a753637cbfbc5d49064a9e948faaaae1f9653239d8eea00d549c9b4f1f8a9e361b6244367b94fc021f76e255f67b94f4004f672c770cd821fdd94dddfff177c0c4a1b'),
	('4bfe3aa0665e9ae5', 100, 'dungeon-plungin@176d8550edfc3937', '\x7801cd5a6d6fdb3812fe2b86beaedd8a7ab1ad7c4bb67b5be0ba68d014b8db0d160629518e2eb2e44a72dc26c87fdf67484aa2dd38bdc476522008cc177186c39979389cb973b2c4397102914a9f73773c0e65c465e80c9d5a7e714e98eb0e9d4ac66595c864c61b4cf55c2f1cb9fe88799f5974e2baf8fb0bd3ab552e6b0c27ab622ecb62b4ccf1232bde7a182bf84262e8f3951c5cac8a6b590cfec88a0603733db0f50d069a6c2167b76581cf8a559e0f9d6bf98d1697f98d146579fd769be15fa6329db274ca7f39fd6fbefcdfc7b7efaaf9ad68f86fd7bf7f799f7d29a2ab757d7b76fefedcbf29cf7eff28dce9d9d9bb1c941672216405ceef1c46ffaa32275ee78b6e0c52183acb9c7f9395e6e67ee878d65433d42ee59c78fd74f3dd89949e978a804d4226c4d49df863cf1351c0c284333e615c2469ec7a935446fe584e63192593e9d40f3c19c5293e193ba0e93f46d3ff9e6618c78cf32088044f42295894ba3c9af8b11f07891f853c48c28871260316f852b87c2ca6290393d3341e7b82254433788c66f03dcd288958100671e887ae1b4ed32899f2a948e2710c8973cf93b12bd82488a2200da5efb9dc4fe4341d4fa67e2c029f33a2193e4633fc9ee6380c3c1e329e601763964e5818ba32f052378622e387cf48826e24980843c8348adc491a6283a988622122e71e44137993c5a4c04a0d70e038619c23640ec9420ad82bf80a31b3923c9995450e7dbcfc5beb367d86919c37b29a91b29b0e59f15ac2bc681eafe2abec865a29cf6b09fb6aca0a6bdc39e5b2c9ca42914ec003948f17dfc8065655316b4a980bc688727cc52b1e83869adbb546135a4599b1ddd799ddb9cc49d15b0d3e984a624fa296b0e376470924e39c34d50abbab649355d66ed3b25af4c22181981ecd9611d8827f9d7191e55903c98c49467c9115dc3919e11468b0ebf07044f92abe56d3684437a690529991c0e8ebeb2ccf95ac2ed67060837f65f3ab262be624ae8a17f81627dc64f135f1496c43c6174d258b7973b57b0e26814096e0a0cc49668d5c80cca539046ae24c3af9ffbbc85289e67556808e736d9a755e36f80afb58d5a43070b4e09228e357c2177c0e0af809617494e6ab06c7afb66068a795acf1896add0f37387863b9de0fbcc08745cf45de756cf301991c980fbf97c5271c59cd716c9d3870fe19f1b5cdc6e1c511f46c9c57e54d562babeb19b1fbb6b981361d542851cf8bd2cd5e1e35a9ea71e401a38bcb22c9c8dd283085b942f00077ad694a9766c67e20ff55a1c6a0b4d8befc7ac557b5fe1463296fb2f94a7f270b59cdb35bcbdad750756a6222f453db9c51586acfc8b569955f48784335b1cee5b2d7749edcf022b6962ccaac865330abc83ae64b394b39f94b7d4310bc69d41584b8037dac4a4e99a750fc0527bbd2f3d699cc1365428eb2543a8a25afe1a867e50d41fca5ee9fbc21bdeda668ab7e434a647e9279e99f0e242ba0d5f3aa5c918ddfb5379e330e5f96a698b8db17c1de7aa7e3917731eec4d19a81b5eba58c339e77b78f65552e4b852cb4257cd2fb7da62e315b6080cece1bfdc9abaa5ca3bd8d077b5f1776e04177ee7b0302b0bff3ff932d3c6018d410c070fe3d2050cb68b417d9c7f00754e77144303ed5790f15dd851a7a0e1d9a81048d7eed11dafed83e84578204c69e890940dfddee4f6ff929d0043e7e0a4c001ffb8002546eb7548cda3f492c9650483d61a4e6ceb0d0ad6d54826eefcb00bc8b8d095c20fa8199684cf0e09b7683024cf0b8a080ab910105ad622f87098c4ee221505003cae91b5b6a7f77586174caf43f820c15c24e12757749ddf248907de779366041a9c6135141c554dba84051be09cd3f21a6a62d9b28b78d11f60ee75e1413186eff1b410275685080ebef31010d0309ea79a33f8153c4685207653a3e80df6be383160d4ed71c1182ace97af17d14f1143cb0c4ff5a78101e030f9ee3f9c29f0410c2bd00e1d05102b3a2c80f653117eae2663041370c24c0591c278a64135b454ee9ee58c351181ef862b12a743c41be7a33a065b0b3a3c2530400de0d4f183c2e3c017d5f0b9e482f1e84271ad0d0a34dbbfddd852de63cdbfe1eb6c29d50755e72728b58f9014f090f6979c40d9cea35d6730746739e085b1139d96dd8b262e78f49a6ee2bdbb8b5f793e0d1710bef895d2cc360bd9bb80547d2bd67f5b8d53f6e310f33fad3b858f20aaf592d1e3d805a170d4fd307c21d5cb13601eeff0b65ac23782de88a6cbff484e7ad474399e74057f4934057b417741d3a96f1ac2707a57c3d6840eff593c8165e1c3b9a611e28ecc68b177ce33a6438e3cccb925eda60b83f7cea5287f2206e90416b4cd076a57eabe96d6f8f14a468f0e30f3e787de08be5609ddd72fd86d9c536c643c1f8b63d11238fd3bd7829d5c0e24f78f18a542e6e0b24d0d9c5361fb2a2900ddadb28b17752eee828415ebe4d8150c6630325fa1488897b3ac830d10d02740b237015fb410aa40d71fae7c816510050cf8009fb105e092622ef278109304216d486dbaf9606011ffb3c794121f7bdd26f24a9228b99574b846c3e7a3d0a12477ff3ea830a731779b9472f75160fa183d15d85046a92fea535a9fddd654360f5bbd0e165d2210014245429bba732312baaef30a95e248890f86ae4d7e6444663541f88348883b1e06326500fe1733f88399b88c41f47e19879d20d13d44ea00643446130e11e0516c958b8016d57e109d50260cdbe2a864a182a7983a40165af28d35dcb18e970938f923a33664e5715b4109ba604062b5195cc679ee7e57af02b32f71cd97e38feac58359425a67c465b1370a74a04d426751dcd3b5d7b33f88cf41a3e92692a63a4d4f4347af45a51b61e57bd5ca6fa879567d6b507a47fc86d8312dd28285967adff899ad6ba6ab85b17f8a4d7c58f1fac0b21ccca74b69d2efbad4806653af8a4b268169d8de9cfa1a724368a54a18471c1ffa16cbc45835296681b193d612f66eda925a75f736446adb55531d1535786f845897b94950345b105de2549932ead949f82592b0348ef8a56932ee2563372fec6ca394a35c82a744a54168ab9bea358c6465d53aa9968e709282511874ec7f94a08a44c45f9b51d454a1279ddb6f665812b979ab9967ca9cb5b4017f73a5392a17e8dc696d4f41d918e80940e2740794a98467703baf486fe301886c3f1703a642eb868d6e5ec8a6f58d43293952ae4d1a56b1cd56830437db5a1421f98226fd9ec1a23df568d8b9ccf07574609bb7214984dc7092e5c19bd7b21097e038f82eb11af16e50a0285fde80dc3ec56057a41dda23a0a6d3d21533fad6b555946774953f84236de91f2d1b069e10afd102df889b99c09c9213bda667f3ba783b49a23f5a6628ce0480eb9273e42c204e43b72074f7ad8a4ec333cf2a39545165152bfc3e3c43faa402dab971a02a8aa81aa2d9359d2f59149c2a6554586b669535ea53b5ba325ed00b3bd3b80c81c531fd677520d81d3d50958fdc82239265364f542a19cf621aeef86573a714ce80586d3ac42dd878ec09446f63389073db07f99e486aba36d98850f50dcd033cc480e66e10364c8ac85499466e1033c61f60babc338948cefefff01e042273b');


--
-- Data for Name: standings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.standings VALUES
	('3377c9ad3ae2eadf', '0743c6a39f2e45a7', 'season-3', 'characters', 'character-2', 6, 6, 'seat_c7ee029f4f0f', 'Wren', 0, 0, 'The Cellar', 1798783820045871, NULL),
	('3377c9ad3ae2eadf', '0743c6a39f2e45a7', 'season-3', 'players', 'seat_c7ee029f4f0f', 6, 6, 'seat_c7ee029f4f0f', 'Wren', 0, 0, 'The Cellar', 1798783820045871, NULL),
	('3377c9ad3ae2eadf', '0743c6a39f2e45a7', 'season-3', 'parties', '', 6, 6, NULL, NULL, 0, 0, 'The Cellar', 1798783820045871, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-3', 'characters', 'character-10', 33, 33, 'seat_9384330aac1f', 'Dov', 0, 0, 'The Wednesday Delvers', 1798783820046749, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-3', 'characters', 'character-4', 31, 31, 'seat_3508414f8f9d', 'Ash', 0, 0, 'The Wednesday Delvers', 1798783820046749, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-3', 'characters', 'character-6', 32, 32, 'seat_79bbd778d754', 'Bram', 0, 0, 'The Wednesday Delvers', 1798783820046749, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-3', 'characters', 'character-8', 32, 32, 'seat_b702d082e947', 'Cora', 0, 0, 'The Wednesday Delvers', 1798783820046749, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-3', 'parties', '', 128, 128, NULL, NULL, 0, 0, 'The Wednesday Delvers', 1798783820046749, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-3', 'players', 'seat_3508414f8f9d', 31, 31, 'seat_3508414f8f9d', 'Ash', 0, 0, 'The Wednesday Delvers', 1798783820046749, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-3', 'players', 'seat_79bbd778d754', 32, 32, 'seat_79bbd778d754', 'Bram', 0, 0, 'The Wednesday Delvers', 1798783820046749, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-3', 'players', 'seat_9384330aac1f', 33, 33, 'seat_9384330aac1f', 'Dov', 0, 0, 'The Wednesday Delvers', 1798783820046749, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-3', 'players', 'seat_b702d082e947', 32, 32, 'seat_b702d082e947', 'Cora', 0, 0, 'The Wednesday Delvers', 1798783820046749, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', '', 'characters', 'character-4', 69, 69, 'seat_79bbd778d754', 'Ash', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', '', 'characters', 'character-6', 112, 112, 'seat_79bbd778d754', 'Bram', 0, 1, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', '', 'characters', 'character-8', 65, 65, 'seat_b702d082e947', 'Cora', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', '', 'characters', 'character-10', 78, 78, 'seat_9384330aac1f', 'Dov', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', '', 'players', 'seat_79bbd778d754', 112, 112, 'seat_79bbd778d754', 'Bram', 0, 1, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', '', 'players', 'seat_9384330aac1f', 78, 78, 'seat_9384330aac1f', 'Dov', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', '', 'players', 'seat_3508414f8f9d', 69, 69, 'seat_3508414f8f9d', 'Ash', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', '', 'players', 'seat_b702d082e947', 65, 65, 'seat_b702d082e947', 'Cora', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', '', 'parties', '', 324, 324, NULL, NULL, 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-4', 'characters', 'character-4', 28, 28, 'seat_3508414f8f9d', 'Ash', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-4', 'characters', 'character-6', 40, 70, 'seat_79bbd778d754', 'Bram', 0, 1, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-4', 'characters', 'character-8', 23, 23, 'seat_b702d082e947', 'Cora', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-4', 'characters', 'character-10', 35, 35, 'seat_9384330aac1f', 'Dov', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-4', 'players', 'seat_79bbd778d754', 40, 70, 'seat_79bbd778d754', 'Bram', 0, 1, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-4', 'players', 'seat_9384330aac1f', 35, 35, 'seat_9384330aac1f', 'Dov', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-4', 'players', 'seat_3508414f8f9d', 28, 28, 'seat_3508414f8f9d', 'Ash', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-4', 'players', 'seat_b702d082e947', 23, 23, 'seat_b702d082e947', 'Cora', 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '93b9c172ec6018e2', 'season-4', 'parties', '', 126, 156, NULL, NULL, 0, 0, 'The Wednesday Delvers', 1798783820125648, NULL),
	('3377c9ad3ae2eadf', '0743c6a39f2e45a7', '', 'characters', 'character-2', 19, 19, 'seat_c7ee029f4f0f', 'Wren', 0, 0, 'The Cellar', 1798783820276658, NULL),
	('3377c9ad3ae2eadf', '0743c6a39f2e45a7', '', 'players', 'seat_c7ee029f4f0f', 19, 19, 'seat_c7ee029f4f0f', 'Wren', 0, 0, 'The Cellar', 1798783820276658, NULL),
	('3377c9ad3ae2eadf', '0743c6a39f2e45a7', '', 'parties', '', 19, 19, NULL, NULL, 0, 0, 'The Cellar', 1798783820276658, NULL),
	('3377c9ad3ae2eadf', '0743c6a39f2e45a7', 'season-4', 'characters', 'character-2', 2, 3, 'seat_c7ee029f4f0f', 'Wren', 0, 0, 'The Cellar', 1798783820276658, NULL),
	('3377c9ad3ae2eadf', '0743c6a39f2e45a7', 'season-4', 'players', 'seat_c7ee029f4f0f', 2, 3, 'seat_c7ee029f4f0f', 'Wren', 0, 0, 'The Cellar', 1798783820276658, NULL),
	('3377c9ad3ae2eadf', '0743c6a39f2e45a7', 'season-4', 'parties', '', 2, 3, NULL, NULL, 0, 0, 'The Cellar', 1798783820276658, NULL);


--
-- Data for Name: statement_lines; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.statement_lines VALUES
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'renown', 10),
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'rerolls', 3),
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'max_rerolls', 3),
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'level', 3),
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'kind', 2),
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'primary', 4),
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'secondary', 3),
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'gear', 2),
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'max_kind', 2),
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'max_primary', 4),
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'max_secondary', 3),
	('93b9c172ec6018e2', 4, 4, NULL, NULL, 0, 0, 0, 'character-4', 'max_gear', 2),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'renown', 10),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'rerolls', 3),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'max_rerolls', 3),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'level', 3),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'kind', 2),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'primary', 4),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'secondary', 3),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'gear', 2),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'max_kind', 2),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'max_primary', 4),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'max_secondary', 3),
	('93b9c172ec6018e2', 6, 6, NULL, NULL, 0, 0, 0, 'character-6', 'max_gear', 2),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'renown', 10),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'rerolls', 3),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'max_rerolls', 3),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'level', 3),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'kind', 2),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'primary', 4),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'secondary', 3),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'gear', 2),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'max_kind', 2),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'max_primary', 4),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'max_secondary', 3),
	('93b9c172ec6018e2', 8, 8, NULL, NULL, 0, 0, 0, 'character-8', 'max_gear', 2),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'renown', 10),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'rerolls', 3),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'max_rerolls', 3),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'level', 3),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'kind', 2),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'primary', 4),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'secondary', 3),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'gear', 2),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'max_kind', 2),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'max_primary', 4),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'max_secondary', 3),
	('93b9c172ec6018e2', 10, 10, NULL, NULL, 0, 0, 0, 'character-10', 'max_gear', 2),
	('93b9c172ec6018e2', 16, 16, NULL, NULL, 0, 0, 1, 'character-6', 'rerolls', -1),
	('93b9c172ec6018e2', 18, 18, NULL, NULL, 0, 0, 1, 'character-8', 'rerolls', -1),
	('93b9c172ec6018e2', 23, 23, NULL, NULL, 0, 1, 1, 'character-4', 'primary', -1),
	('93b9c172ec6018e2', 23, 23, NULL, NULL, 0, 2, 1, 'character-4', 'stories', 1),
	('93b9c172ec6018e2', 23, 23, NULL, NULL, 0, 3, 1, 'character-6', 'stories', 2),
	('93b9c172ec6018e2', 23, 23, NULL, NULL, 0, 4, 1, 'character-8', 'stories', 2),
	('93b9c172ec6018e2', 23, 23, NULL, NULL, 0, 5, 1, 'character-10', 'loot', 1),
	('93b9c172ec6018e2', 23, 23, NULL, NULL, 0, 5, 1, 'character-10', 'exp', 1),
	('93b9c172ec6018e2', 33, 33, NULL, NULL, 0, 2, 1, 'character-6', 'secondary', -1),
	('93b9c172ec6018e2', 33, 33, NULL, NULL, 0, 3, 1, 'character-10', 'loot', 1),
	('93b9c172ec6018e2', 39, 39, NULL, NULL, 0, 0, 1, 'character-10', 'rerolls', -1),
	('93b9c172ec6018e2', 43, 43, NULL, NULL, 0, 1, 1, 'character-4', 'loot', 1),
	('93b9c172ec6018e2', 43, 43, NULL, NULL, 0, 3, 1, 'character-6', 'loot', 2),
	('93b9c172ec6018e2', 43, 43, NULL, NULL, 0, 3, 1, 'character-6', 'exp', 2),
	('93b9c172ec6018e2', 43, 43, NULL, NULL, 0, 4, 1, 'character-8', 'loot', 3),
	('93b9c172ec6018e2', 43, 43, NULL, NULL, 0, 4, 1, 'character-8', 'exp', 1),
	('93b9c172ec6018e2', 43, 43, NULL, NULL, 0, 5, 1, 'character-10', 'stories', 1),
	('93b9c172ec6018e2', 53, 53, NULL, NULL, 0, 1, 1, 'character-4', 'loot', 2),
	('93b9c172ec6018e2', 53, 53, NULL, NULL, 0, 2, 1, 'character-6', 'loot', 2),
	('93b9c172ec6018e2', 53, 53, NULL, NULL, 0, 3, 1, 'character-8', 'loot', 2),
	('93b9c172ec6018e2', 53, 53, NULL, NULL, 0, 4, 1, 'character-10', 'loot', 1),
	('93b9c172ec6018e2', 53, 53, NULL, NULL, 0, 4, 1, 'character-10', 'exp', 1),
	('93b9c172ec6018e2', 54, 54, NULL, NULL, 0, 2, 1, 'character-8', 'loot', -5),
	('93b9c172ec6018e2', 54, 54, NULL, NULL, 0, 2, 1, 'character-10', 'loot', 5),
	('93b9c172ec6018e2', 55, 55, NULL, NULL, 0, 1, 1, 'character-4', 'renown', 30),
	('93b9c172ec6018e2', 55, 55, NULL, NULL, 0, 2, 1, 'character-6', 'renown', 30),
	('93b9c172ec6018e2', 55, 55, NULL, NULL, 0, 3, 1, 'character-8', 'renown', 30),
	('93b9c172ec6018e2', 55, 55, NULL, NULL, 0, 4, 1, 'character-10', 'renown', 30),
	('93b9c172ec6018e2', 56, 56, NULL, NULL, 0, 1, 1, 'character-4', 'rerolls', -3),
	('93b9c172ec6018e2', 56, 56, NULL, NULL, 0, 2, 1, 'character-6', 'rerolls', -2),
	('93b9c172ec6018e2', 56, 56, NULL, NULL, 0, 3, 1, 'character-8', 'rerolls', -2),
	('93b9c172ec6018e2', 56, 56, NULL, NULL, 0, 4, 1, 'character-10', 'rerolls', -2),
	('93b9c172ec6018e2', 57, 57, NULL, NULL, 0, 0, 1, 'character-10', 'renown', -3),
	('93b9c172ec6018e2', 58, 58, NULL, NULL, 0, 0, 1, 'character-4', 'renown', 1),
	('93b9c172ec6018e2', 58, 58, NULL, NULL, 0, 0, 1, 'character-4', 'stories', -1),
	('93b9c172ec6018e2', 59, 59, NULL, NULL, 0, 0, 1, 'character-6', 'renown', 2),
	('93b9c172ec6018e2', 59, 59, NULL, NULL, 0, 0, 1, 'character-6', 'stories', -2),
	('93b9c172ec6018e2', 60, 60, NULL, NULL, 0, 0, 1, 'character-8', 'renown', 2),
	('93b9c172ec6018e2', 60, 60, NULL, NULL, 0, 0, 1, 'character-8', 'stories', -2),
	('93b9c172ec6018e2', 61, 61, NULL, NULL, 0, 0, 1, 'character-10', 'renown', 1),
	('93b9c172ec6018e2', 61, 61, NULL, NULL, 0, 0, 1, 'character-10', 'stories', -1),
	('93b9c172ec6018e2', 62, 62, NULL, NULL, 0, 0, 1, 'character-4', 'loot', -1),
	('93b9c172ec6018e2', 62, 62, NULL, NULL, 0, 0, 1, 'character-4', 'primary', 1),
	('93b9c172ec6018e2', 63, 63, NULL, NULL, 0, 0, 1, 'character-4', 'loot', -2),
	('93b9c172ec6018e2', 63, 63, NULL, NULL, 0, 0, 1, 'character-4', 'cached', 2),
	('93b9c172ec6018e2', 64, 64, NULL, NULL, 0, 0, 1, 'character-6', 'loot', -1),
	('93b9c172ec6018e2', 64, 64, NULL, NULL, 0, 0, 1, 'character-6', 'secondary', 1),
	('93b9c172ec6018e2', 65, 65, NULL, NULL, 0, 0, 1, 'character-6', 'loot', -3),
	('93b9c172ec6018e2', 65, 65, NULL, NULL, 0, 0, 1, 'character-6', 'cached', 3),
	('93b9c172ec6018e2', 66, 66, NULL, NULL, 0, 0, 1, 'character-10', 'loot', -3),
	('93b9c172ec6018e2', 67, 67, NULL, NULL, 0, 0, 1, 'character-10', 'renown', 5),
	('93b9c172ec6018e2', 67, 67, NULL, NULL, 0, 0, 1, 'character-10', 'loot', -3);
INSERT INTO public.statement_lines VALUES
	('93b9c172ec6018e2', 68, 68, NULL, NULL, 0, 0, 1, 'character-10', 'loot', -2),
	('93b9c172ec6018e2', 68, 68, NULL, NULL, 0, 0, 1, 'character-10', 'cached', 2),
	('93b9c172ec6018e2', 71, 71, NULL, NULL, 0, 2, 2, 'character-4', 'rerolls', 3),
	('93b9c172ec6018e2', 71, 71, NULL, NULL, 0, 3, 2, 'character-6', 'rerolls', 3),
	('93b9c172ec6018e2', 71, 71, NULL, NULL, 0, 4, 2, 'character-8', 'rerolls', 3),
	('93b9c172ec6018e2', 71, 71, NULL, NULL, 0, 5, 2, 'character-10', 'rerolls', 3),
	('93b9c172ec6018e2', 81, 81, NULL, NULL, 0, 1, 2, 'character-10', 'secondary', -1),
	('93b9c172ec6018e2', 81, 81, NULL, NULL, 0, 3, 2, 'character-4', 'exp', 1),
	('93b9c172ec6018e2', 81, 81, NULL, NULL, 0, 3, 2, 'character-4', 'stories', 1),
	('93b9c172ec6018e2', 81, 81, NULL, NULL, 0, 4, 2, 'character-6', 'loot', 1),
	('93b9c172ec6018e2', 81, 81, NULL, NULL, 0, 4, 2, 'character-6', 'exp', 1),
	('93b9c172ec6018e2', 81, 81, NULL, NULL, 0, 5, 2, 'character-8', 'loot', 2),
	('93b9c172ec6018e2', 81, 81, NULL, NULL, 0, 5, 2, 'character-8', 'exp', 1),
	('93b9c172ec6018e2', 81, 81, NULL, NULL, 0, 6, 2, 'character-10', 'loot', 2),
	('93b9c172ec6018e2', 81, 81, NULL, NULL, 0, 6, 2, 'character-10', 'exp', 1),
	('93b9c172ec6018e2', 91, 91, NULL, NULL, 0, 1, 2, 'character-4', 'stories', 1),
	('93b9c172ec6018e2', 91, 91, NULL, NULL, 0, 2, 2, 'character-6', 'loot', 2),
	('93b9c172ec6018e2', 91, 91, NULL, NULL, 0, 3, 2, 'character-8', 'exp', 1),
	('93b9c172ec6018e2', 91, 91, NULL, NULL, 0, 3, 2, 'character-8', 'stories', 1),
	('93b9c172ec6018e2', 91, 91, NULL, NULL, 0, 4, 2, 'character-10', 'loot', 1),
	('93b9c172ec6018e2', 91, 91, NULL, NULL, 0, 4, 2, 'character-10', 'exp', 1),
	('93b9c172ec6018e2', 101, 101, NULL, NULL, 0, 3, 2, 'character-4', 'loot', 2),
	('93b9c172ec6018e2', 101, 101, NULL, NULL, 0, 3, 2, 'character-4', 'stories', 1),
	('93b9c172ec6018e2', 101, 101, NULL, NULL, 0, 4, 2, 'character-6', 'loot', 2),
	('93b9c172ec6018e2', 101, 101, NULL, NULL, 0, 4, 2, 'character-6', 'exp', 1),
	('93b9c172ec6018e2', 101, 101, NULL, NULL, 0, 5, 2, 'character-8', 'loot', 1),
	('93b9c172ec6018e2', 101, 101, NULL, NULL, 0, 5, 2, 'character-8', 'stories', 2),
	('93b9c172ec6018e2', 101, 101, NULL, NULL, 0, 6, 2, 'character-10', 'loot', 3),
	('93b9c172ec6018e2', 112, 112, NULL, NULL, 0, 1, 2, 'character-4', 'loot', 1),
	('93b9c172ec6018e2', 112, 112, NULL, NULL, 0, 3, 2, 'character-6', 'loot', 3),
	('93b9c172ec6018e2', 112, 112, NULL, NULL, 0, 4, 2, 'character-8', 'loot', 4),
	('93b9c172ec6018e2', 112, 112, NULL, NULL, 0, 5, 2, 'character-10', 'loot', 1),
	('93b9c172ec6018e2', 112, 112, NULL, NULL, 0, 5, 2, 'character-10', 'exp', 3),
	('93b9c172ec6018e2', 113, 113, NULL, NULL, 0, 2, 2, 'character-4', 'renown', 20),
	('93b9c172ec6018e2', 113, 113, NULL, NULL, 0, 3, 2, 'character-6', 'renown', 20),
	('93b9c172ec6018e2', 113, 113, NULL, NULL, 0, 4, 2, 'character-8', 'renown', 20),
	('93b9c172ec6018e2', 113, 113, NULL, NULL, 0, 5, 2, 'character-10', 'renown', 20),
	('93b9c172ec6018e2', 114, 114, NULL, NULL, 0, 1, 2, 'character-4', 'rerolls', -3),
	('93b9c172ec6018e2', 114, 114, NULL, NULL, 0, 2, 2, 'character-6', 'rerolls', -3),
	('93b9c172ec6018e2', 114, 114, NULL, NULL, 0, 3, 2, 'character-8', 'rerolls', -3),
	('93b9c172ec6018e2', 114, 114, NULL, NULL, 0, 4, 2, 'character-10', 'rerolls', -3),
	('93b9c172ec6018e2', 115, 115, NULL, NULL, 0, 0, 2, 'character-4', 'renown', 3),
	('93b9c172ec6018e2', 115, 115, NULL, NULL, 0, 0, 2, 'character-4', 'stories', -3),
	('93b9c172ec6018e2', 116, 116, NULL, NULL, 0, 0, 2, 'character-8', 'renown', 3),
	('93b9c172ec6018e2', 116, 116, NULL, NULL, 0, 0, 2, 'character-8', 'stories', -3),
	('93b9c172ec6018e2', 124, 124, NULL, NULL, 0, 1, 2, 'character-4', 'cached', -1),
	('93b9c172ec6018e2', 124, 124, NULL, NULL, 0, 2, 2, 'character-4', 'loot', 1),
	('93b9c172ec6018e2', 124, 124, NULL, NULL, 0, 2, 2, 'character-4', 'cached', -1),
	('93b9c172ec6018e2', 124, 124, NULL, NULL, 0, 3, 2, 'character-6', 'loot', 3),
	('93b9c172ec6018e2', 124, 124, NULL, NULL, 0, 3, 2, 'character-6', 'cached', -3),
	('93b9c172ec6018e2', 124, 124, NULL, NULL, 0, 4, 2, 'character-10', 'loot', 2),
	('93b9c172ec6018e2', 124, 124, NULL, NULL, 0, 4, 2, 'character-10', 'cached', -2),
	('93b9c172ec6018e2', 125, 125, NULL, NULL, 0, 0, 2, 'character-4', 'renown', 5),
	('93b9c172ec6018e2', 125, 125, NULL, NULL, 0, 0, 2, 'character-4', 'loot', -3),
	('93b9c172ec6018e2', 126, 126, NULL, NULL, 0, 0, 2, 'character-4', 'loot', -1),
	('93b9c172ec6018e2', 126, 126, NULL, NULL, 0, 0, 2, 'character-4', 'cached', 1),
	('93b9c172ec6018e2', 127, 127, NULL, NULL, 0, 0, 2, 'character-6', 'renown', 50),
	('93b9c172ec6018e2', 127, 127, NULL, NULL, 0, 0, 2, 'character-6', 'loot', -10),
	('93b9c172ec6018e2', 128, 128, NULL, NULL, 0, 0, 2, 'character-6', 'loot', -1),
	('93b9c172ec6018e2', 128, 128, NULL, NULL, 0, 0, 2, 'character-6', 'cached', 1),
	('93b9c172ec6018e2', 129, 129, NULL, NULL, 0, 0, 2, 'character-8', 'loot', -7),
	('93b9c172ec6018e2', 129, 129, NULL, NULL, 0, 0, 2, 'character-8', 'cached', 7),
	('93b9c172ec6018e2', 130, 130, NULL, NULL, 0, 0, 2, 'character-10', 'loot', -1),
	('93b9c172ec6018e2', 130, 130, NULL, NULL, 0, 0, 2, 'character-10', 'secondary', 1),
	('93b9c172ec6018e2', 131, 131, NULL, NULL, 0, 0, 2, 'character-10', 'renown', 15),
	('93b9c172ec6018e2', 131, 131, NULL, NULL, 0, 0, 2, 'character-10', 'loot', -6),
	('93b9c172ec6018e2', 132, 132, NULL, NULL, 0, 0, 2, 'character-10', 'loot', -2),
	('93b9c172ec6018e2', 132, 132, NULL, NULL, 0, 0, 2, 'character-10', 'cached', 2),
	('93b9c172ec6018e2', 138, 138, NULL, NULL, 0, 0, 2, 'character-4', 'renown', 20),
	('93b9c172ec6018e2', 144, 144, NULL, NULL, 0, 1, 2, 'character-6', 'loot', 2),
	('93b9c172ec6018e2', 143, 145, NULL, 145, 0, 1, 2, 'character-4', 'loot', 4),
	('93b9c172ec6018e2', 143, 143, 145, NULL, 0, 1, 2, 'character-4', 'loot', 3),
	('4bfe3aa0665e9ae5', 7, 7, NULL, NULL, 0, 0, 0, 'character-7', 'ability', 6),
	('4bfe3aa0665e9ae5', 7, 7, NULL, NULL, 0, 0, 0, 'character-7', 'stamina', 21),
	('4bfe3aa0665e9ae5', 7, 7, NULL, NULL, 0, 0, 0, 'character-7', 'luck', 8),
	('4bfe3aa0665e9ae5', 7, 7, NULL, NULL, 0, 0, 0, 'character-7', 'silver', 6),
	('4bfe3aa0665e9ae5', 7, 7, NULL, NULL, 0, 0, 0, 'character-7', 'max_ability', 6),
	('4bfe3aa0665e9ae5', 7, 7, NULL, NULL, 0, 0, 0, 'character-7', 'max_stamina', 21),
	('4bfe3aa0665e9ae5', 7, 7, NULL, NULL, 0, 0, 0, 'character-7', 'max_luck', 8),
	('4bfe3aa0665e9ae5', 7, 7, NULL, NULL, 0, 4, 0, 'character-7', 'provisions', 6),
	('4bfe3aa0665e9ae5', 11, 11, NULL, NULL, 0, 0, 0, 'character-11', 'ability', 5),
	('4bfe3aa0665e9ae5', 11, 11, NULL, NULL, 0, 0, 0, 'character-11', 'stamina', 15),
	('4bfe3aa0665e9ae5', 11, 11, NULL, NULL, 0, 0, 0, 'character-11', 'luck', 10),
	('4bfe3aa0665e9ae5', 11, 11, NULL, NULL, 0, 0, 0, 'character-11', 'silver', 7),
	('4bfe3aa0665e9ae5', 11, 11, NULL, NULL, 0, 0, 0, 'character-11', 'max_ability', 5),
	('4bfe3aa0665e9ae5', 11, 11, NULL, NULL, 0, 0, 0, 'character-11', 'max_stamina', 15),
	('4bfe3aa0665e9ae5', 11, 11, NULL, NULL, 0, 0, 0, 'character-11', 'max_luck', 10),
	('4bfe3aa0665e9ae5', 11, 11, NULL, NULL, 0, 4, 0, 'character-11', 'provisions', 6),
	('4bfe3aa0665e9ae5', 15, 15, NULL, NULL, 0, 0, 0, 'character-15', 'ability', 5),
	('4bfe3aa0665e9ae5', 15, 15, NULL, NULL, 0, 0, 0, 'character-15', 'stamina', 18),
	('4bfe3aa0665e9ae5', 15, 15, NULL, NULL, 0, 0, 0, 'character-15', 'luck', 9),
	('4bfe3aa0665e9ae5', 15, 15, NULL, NULL, 0, 0, 0, 'character-15', 'silver', 5),
	('4bfe3aa0665e9ae5', 15, 15, NULL, NULL, 0, 0, 0, 'character-15', 'max_ability', 5),
	('4bfe3aa0665e9ae5', 15, 15, NULL, NULL, 0, 0, 0, 'character-15', 'max_stamina', 18),
	('4bfe3aa0665e9ae5', 15, 15, NULL, NULL, 0, 0, 0, 'character-15', 'max_luck', 9),
	('4bfe3aa0665e9ae5', 15, 15, NULL, NULL, 0, 4, 0, 'character-15', 'provisions', 6),
	('4bfe3aa0665e9ae5', 19, 19, NULL, NULL, 0, 0, 0, 'character-19', 'ability', 4),
	('4bfe3aa0665e9ae5', 19, 19, NULL, NULL, 0, 0, 0, 'character-19', 'stamina', 16),
	('4bfe3aa0665e9ae5', 19, 19, NULL, NULL, 0, 0, 0, 'character-19', 'luck', 8),
	('4bfe3aa0665e9ae5', 19, 19, NULL, NULL, 0, 0, 0, 'character-19', 'silver', 6);
INSERT INTO public.statement_lines VALUES
	('4bfe3aa0665e9ae5', 19, 19, NULL, NULL, 0, 0, 0, 'character-19', 'max_ability', 4),
	('4bfe3aa0665e9ae5', 19, 19, NULL, NULL, 0, 0, 0, 'character-19', 'max_stamina', 16),
	('4bfe3aa0665e9ae5', 19, 19, NULL, NULL, 0, 0, 0, 'character-19', 'max_luck', 8),
	('4bfe3aa0665e9ae5', 19, 19, NULL, NULL, 0, 4, 0, 'character-19', 'provisions', 6),
	('4bfe3aa0665e9ae5', 30, 30, NULL, NULL, 0, 0, 1, 'character-7', 'silver', 60),
	('4bfe3aa0665e9ae5', 33, 33, NULL, NULL, 0, 0, 1, 'character-15', 'silver', 35),
	('4bfe3aa0665e9ae5', 34, 34, NULL, NULL, 0, 0, 1, 'character-11', 'silver', 22),
	('4bfe3aa0665e9ae5', 36, 36, NULL, NULL, 0, 0, 1, 'character-7', 'luck', -1),
	('4bfe3aa0665e9ae5', 42, 42, NULL, NULL, 0, 2, 1, 'character-19', 'stamina', -1),
	('4bfe3aa0665e9ae5', 43, 43, NULL, NULL, 0, 0, 1, 'character-19', 'stamina', -15),
	('4bfe3aa0665e9ae5', 45, 45, NULL, NULL, 0, 3, 1, 'character-19', 'stamina', 1),
	('4bfe3aa0665e9ae5', 52, 52, NULL, NULL, 0, 1, 1, 'character-19', 'ability', -1),
	('4bfe3aa0665e9ae5', 52, 52, NULL, NULL, 0, 1, 1, 'character-19', 'exhaustion', 1),
	('4bfe3aa0665e9ae5', 54, 54, NULL, NULL, 0, 0, 1, 'character-19', 'provisions', -1),
	('4bfe3aa0665e9ae5', 54, 54, NULL, NULL, 0, 1, 1, 'character-19', 'stamina', 4),
	('4bfe3aa0665e9ae5', 57, 57, NULL, NULL, 0, 0, 1, 'character-7', 'luck', -1),
	('4bfe3aa0665e9ae5', 61, 61, NULL, NULL, 0, 2, 1, 'character-11', 'stamina', -8),
	('4bfe3aa0665e9ae5', 64, 64, NULL, NULL, 0, 0, 1, 'character-7', 'silver', -60),
	('4bfe3aa0665e9ae5', 64, 64, NULL, NULL, 0, 0, 1, 'character-15', 'silver', 60),
	('4bfe3aa0665e9ae5', 66, 66, NULL, NULL, 0, 2, 1, 'character-7', 'stamina', -24),
	('4bfe3aa0665e9ae5', 73, 73, NULL, NULL, 0, 0, 1, 'character-15', 'luck', -1),
	('4bfe3aa0665e9ae5', 73, 73, NULL, NULL, 0, 2, 1, 'character-15', 'score', 95),
	('4bfe3aa0665e9ae5', 75, 75, NULL, NULL, 0, 0, 1, 'character-11', 'luck', -1),
	('4bfe3aa0665e9ae5', 75, 75, NULL, NULL, 0, 2, 1, 'character-11', 'stamina', -3),
	('4bfe3aa0665e9ae5', 77, 77, NULL, NULL, 0, 0, 1, 'character-11', 'luck', -1),
	('4bfe3aa0665e9ae5', 77, 77, NULL, NULL, 0, 2, 1, 'character-11', 'stamina', -3),
	('4bfe3aa0665e9ae5', 79, 79, NULL, NULL, 0, 0, 1, 'character-11', 'luck', -1),
	('4bfe3aa0665e9ae5', 79, 79, NULL, NULL, 0, 2, 1, 'character-11', 'score', 22),
	('4bfe3aa0665e9ae5', 82, 82, NULL, NULL, 0, 0, 1, 'character-19', 'luck', -1),
	('4bfe3aa0665e9ae5', 83, 83, NULL, NULL, 0, 0, 1, 'character-19', 'silver', 120),
	('4bfe3aa0665e9ae5', 83, 83, NULL, NULL, 0, 1, 1, 'character-19', 'score', 120),
	('4bfe3aa0665e9ae5', 90, 90, NULL, NULL, 0, 1, 1, 'character-11', 'stamina', 5),
	('4bfe3aa0665e9ae5', 90, 90, NULL, NULL, 0, 2, 1, 'character-11', 'luck', 3),
	('4bfe3aa0665e9ae5', 90, 90, NULL, NULL, 0, 5, 1, 'character-15', 'luck', 1),
	('4bfe3aa0665e9ae5', 90, 90, NULL, NULL, 0, 6, 1, 'character-19', 'ability', 1),
	('4bfe3aa0665e9ae5', 90, 90, NULL, NULL, 0, 6, 1, 'character-19', 'exhaustion', -1),
	('4bfe3aa0665e9ae5', 90, 90, NULL, NULL, 0, 7, 1, 'character-19', 'stamina', 7),
	('4bfe3aa0665e9ae5', 90, 90, NULL, NULL, 0, 8, 1, 'character-19', 'luck', 1),
	('4bfe3aa0665e9ae5', 92, 92, NULL, NULL, 0, 0, 2, 'character-92', 'ability', 6),
	('4bfe3aa0665e9ae5', 92, 92, NULL, NULL, 0, 0, 2, 'character-92', 'stamina', 21),
	('4bfe3aa0665e9ae5', 92, 92, NULL, NULL, 0, 0, 2, 'character-92', 'luck', 8),
	('4bfe3aa0665e9ae5', 92, 92, NULL, NULL, 0, 0, 2, 'character-92', 'silver', 7),
	('4bfe3aa0665e9ae5', 92, 92, NULL, NULL, 0, 0, 2, 'character-92', 'max_ability', 6),
	('4bfe3aa0665e9ae5', 92, 92, NULL, NULL, 0, 0, 2, 'character-92', 'max_stamina', 21),
	('4bfe3aa0665e9ae5', 92, 92, NULL, NULL, 0, 0, 2, 'character-92', 'max_luck', 8),
	('4bfe3aa0665e9ae5', 92, 92, NULL, NULL, 0, 4, 2, 'character-92', 'provisions', 6),
	('4bfe3aa0665e9ae5', 100, 100, NULL, NULL, 0, 0, 2, 'character-11', 'provisions', -1),
	('4bfe3aa0665e9ae5', 100, 100, NULL, NULL, 0, 1, 2, 'character-11', 'stamina', 1),
	('4bfe3aa0665e9ae5', 104, 104, NULL, NULL, 0, 0, 2, 'character-11', 'luck', -1),
	('4bfe3aa0665e9ae5', 108, 108, NULL, NULL, 0, 2, 2, 'character-19', 'stamina', -1),
	('4bfe3aa0665e9ae5', 110, 110, NULL, NULL, 0, 3, 2, 'character-19', 'stamina', -1),
	('4bfe3aa0665e9ae5', 113, 113, NULL, NULL, 0, 1, 2, 'character-11', 'ability', -1),
	('4bfe3aa0665e9ae5', 113, 113, NULL, NULL, 0, 1, 2, 'character-11', 'exhaustion', 1),
	('4bfe3aa0665e9ae5', 115, 115, NULL, NULL, 0, 1, 2, 'character-19', 'ability', -1),
	('4bfe3aa0665e9ae5', 115, 115, NULL, NULL, 0, 1, 2, 'character-19', 'exhaustion', 1),
	('4bfe3aa0665e9ae5', 116, 116, NULL, NULL, 0, 1, 2, 'character-92', 'ability', -1),
	('4bfe3aa0665e9ae5', 116, 116, NULL, NULL, 0, 1, 2, 'character-92', 'exhaustion', 1),
	('4bfe3aa0665e9ae5', 117, 117, NULL, NULL, 0, 0, 2, 'character-11', 'provisions', -1),
	('4bfe3aa0665e9ae5', 117, 117, NULL, NULL, 0, 1, 2, 'character-11', 'stamina', 6),
	('4bfe3aa0665e9ae5', 118, 118, NULL, NULL, 0, 0, 2, 'character-19', 'provisions', -1),
	('4bfe3aa0665e9ae5', 118, 118, NULL, NULL, 0, 1, 2, 'character-19', 'stamina', 4),
	('4bfe3aa0665e9ae5', 122, 122, NULL, NULL, 0, 1, 2, 'character-15', 'stamina', -1),
	('4bfe3aa0665e9ae5', 124, 124, NULL, NULL, 0, 0, 2, 'character-11', 'luck', -1),
	('4bfe3aa0665e9ae5', 126, 126, NULL, NULL, 0, 1, 2, 'character-11', 'ability', 1),
	('4bfe3aa0665e9ae5', 126, 126, NULL, NULL, 0, 1, 2, 'character-11', 'exhaustion', -1),
	('4bfe3aa0665e9ae5', 126, 126, NULL, NULL, 0, 3, 2, 'character-19', 'ability', 1),
	('4bfe3aa0665e9ae5', 126, 126, NULL, NULL, 0, 3, 2, 'character-19', 'exhaustion', -1),
	('4bfe3aa0665e9ae5', 126, 126, NULL, NULL, 0, 5, 2, 'character-92', 'ability', 1),
	('4bfe3aa0665e9ae5', 126, 126, NULL, NULL, 0, 5, 2, 'character-92', 'exhaustion', -1),
	('4bfe3aa0665e9ae5', 127, 127, NULL, NULL, 0, 0, 2, 'character-11', 'silver', 3),
	('4bfe3aa0665e9ae5', 138, 138, NULL, NULL, 0, 0, 2, 'character-11', 'luck', -1),
	('4bfe3aa0665e9ae5', 138, 138, NULL, NULL, 0, 2, 2, 'character-11', 'stamina', -3),
	('4bfe3aa0665e9ae5', 140, 140, NULL, NULL, 0, 0, 2, 'character-11', 'luck', -1),
	('4bfe3aa0665e9ae5', 142, 142, NULL, NULL, 0, 2, 2, 'character-11', 'score', 3),
	('4bfe3aa0665e9ae5', 144, 144, NULL, NULL, 0, 0, 2, 'character-15', 'luck', -1),
	('4bfe3aa0665e9ae5', 145, 145, NULL, NULL, 0, 0, 2, 'character-15', 'silver', 70),
	('4bfe3aa0665e9ae5', 145, 145, NULL, NULL, 0, 1, 2, 'character-15', 'score', 70),
	('4bfe3aa0665e9ae5', 149, 149, NULL, NULL, 0, 0, 2, 'character-92', 'luck', -1),
	('4bfe3aa0665e9ae5', 151, 151, NULL, NULL, 0, 0, 2, 'character-92', 'luck', -1),
	('4bfe3aa0665e9ae5', 152, 152, NULL, NULL, 0, 0, 2, 'character-11', 'silver', -3),
	('4bfe3aa0665e9ae5', 155, 155, NULL, NULL, 0, 1, 2, 'character-11', 'stamina', 3),
	('4bfe3aa0665e9ae5', 155, 155, NULL, NULL, 0, 2, 2, 'character-11', 'luck', 4),
	('4bfe3aa0665e9ae5', 155, 155, NULL, NULL, 0, 4, 2, 'character-15', 'stamina', 1),
	('4bfe3aa0665e9ae5', 155, 155, NULL, NULL, 0, 5, 2, 'character-15', 'luck', 1),
	('4bfe3aa0665e9ae5', 155, 155, NULL, NULL, 0, 7, 2, 'character-19', 'stamina', 2),
	('4bfe3aa0665e9ae5', 155, 155, NULL, NULL, 0, 11, 2, 'character-92', 'luck', 2),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'renown', 10),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'rerolls', 3),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'max_rerolls', 3),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'level', 3),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'kind', 2),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'primary', 4),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'secondary', 3),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'gear', 2),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'max_kind', 2),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'max_primary', 4),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'max_secondary', 3),
	('0743c6a39f2e45a7', 2, 2, NULL, NULL, 0, 0, 0, 'character-2', 'max_gear', 2),
	('0743c6a39f2e45a7', 5, 5, NULL, NULL, 0, 0, 1, 'character-2', 'renown', 4),
	('0743c6a39f2e45a7', 7, 7, NULL, NULL, 0, 0, 2, 'character-2', 'renown', 2);
INSERT INTO public.statement_lines VALUES
	('0743c6a39f2e45a7', 9, 9, NULL, NULL, 0, 0, 3, 'character-2', 'renown', 3);


--
-- Data for Name: streams; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.streams VALUES
	('3377c9ad3ae2eadf', 'league', 'The Harbour League', 0),
	('93b9c172ec6018e2', 'speed-dungeon', 'The Wednesday Delvers', 0),
	('4bfe3aa0665e9ae5', 'dungeon-plungin', 'The Sunken Mint', 0),
	('0743c6a39f2e45a7', 'speed-dungeon', 'The Cellar', 0);


--
-- Data for Name: subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.subscriptions VALUES
	('afc4dfe612ffeb7d', '93b9c172ec6018e2', 'json', 'http://127.0.0.1:1/hook', '441be11eae4101676ecff4540700f967a1af883ea4a8e615', '', '{"seq":150,"boards":{},"boards_sent":0}', 1, 1798783818.5295668, 'paused', NULL, NULL, NULL, 0, 0, NULL, 0),
	('4bfe3aa0665e9ae5-d93cc78b1da0d995', '4bfe3aa0665e9ae5', 'league', 'http://127.0.0.1:1', '73de0c07f7509ef9ee2d2e72dfa88d1792c5a5b6eb9f0c04', 'd93cc78b1da0d995', '26a6f04963688b23f8aca7a68b38fb0fc6bfede8ac67c7af7ac6aea52d050369', 1, 1798783818.6027162, 'active', NULL, NULL, NULL, 0, 0, NULL, 0);


--
-- Data for Name: texts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.texts VALUES
	('93b9c172ec6018e2', 'player:3508414f8f9d194eb00b86ed473cf3e6fef7e1879ac071a1754cadfdb875007e', '\x9e5524769f525324db0ee9267fd6a44b', '\x4e6f727468'),
	('93b9c172ec6018e2', 'player:79bbd778d754ed2a9746e47e052fa977ef0c8905f0eafc804de7f9a61c896147', '\xf576ac11a1173bc58cb613db04a7f6a6', '\x45617374'),
	('93b9c172ec6018e2', 'player:b702d082e9476a923e4e0548ddb845971679a8faf331da84cc7080b8d343ac74', '\x323e68d34947fd93cb1b7d18cb7e20c7', '\x536f757468'),
	('93b9c172ec6018e2', 'player:9384330aac1f1bbe43799a323b0138a1099053f55241ced5ef57f94b8b145eea', '\xd0296a1e196a164bf1174f5e71a64067', '\x57657374'),
	('4bfe3aa0665e9ae5', 'player:ee22fb41751bb8073622b9415da1a71abdfc027fe936e8ce9d788342e9cf51b6', '\x84f3f0ec03751d6b4714ec27a3fb0378', '\x4e6f727468'),
	('4bfe3aa0665e9ae5', 'player:5cc1aa449bad5eb19f0a973c3c4d395a4d591a1e4143eb0a6b8f1fb48fc62b1d', '\x56df21fab1bdc05522957c71079450b3', '\x45617374'),
	('4bfe3aa0665e9ae5', 'player:9d91454c5350058f9d8a8bdc6cb08a22ec0b174994f5e320a3de8f6783cb43a1', '\xd1b4a4816e6b210d25ef098039aaa864', '\x536f757468'),
	('4bfe3aa0665e9ae5', 'player:6542a51ad3eb61f71550e42f0cae5e423151b609b1b553429907f5b1dfb9cbb9', '\xa0604be2f16e9e382468dc264c68bace', '\x57657374'),
	('0743c6a39f2e45a7', 'player:c7ee029f4f0ff0b613df50502c2c76e6710f107fb12fab5e1f7008b2550d459f', '\x887096907430e9ce8711ad2aef8390da', '\x526f77616e'),
	('93b9c172ec6018e2', 'text:eb479a69231e038a711aedad462e5a78fff9cf5188494f8fab8e12de45371528', '\x8ca9c368e03d91c1f8d9fc923210d9eb', '\x54686520476c617373204f726368617264'),
	('93b9c172ec6018e2', 'text:30a789944fa34c08064665c0015f14bd20bde1aa7d0455a1c6ef1621cfaa2122', '\xe85835d9b3782112ec6aef18eb1af214', '\x5069636b206f6e65206170706c652c20756e62726f6b656e'),
	('93b9c172ec6018e2', 'text:2f61d82808236ed03a8fadec28daff5eeb4db583225a1c11e7aa68d0495a153c', '\x57f45cf85e1c49b12c0ebe605e69fc83', '\x4120646172742074726170'),
	('93b9c172ec6018e2', 'text:34361ba7b60fc0a735534f905d88bfaf478b54ae74cfcfb8a8131f74cee9f544', '\xcb1849136f1702a116736a0e0c0c0219', '\x526973696e67207761746572'),
	('93b9c172ec6018e2', 'text:bb0d18d3d6fee9c477f2bf10734de1c064c124868188f1f1fc4bb831b9e58eb9', '\xaff36fadbb1aa0c484f68aea2189f3f6', '\x546865206c616e7465726e2067757474657273206f7574'),
	('93b9c172ec6018e2', 'text:d28950d9f276adf5c39b441dfc2d52e2a99dd4d5aec939f8c4302bb18f87655b', '\xc3fbee077de143db7f803eb148142510', '\x54686520636f6c6c617073696e672067616c6c657279'),
	('93b9c172ec6018e2', 'text:490953f7bbfc64c599fa32904746110c65b969817c0e26c4cecb36eb8fedd9db', '\xe0908aa844559d301e37e68408dca39e', '\x4120646f6f7220746861742061736b7320726964646c6573'),
	('93b9c172ec6018e2', 'text:54a13ef012091c3695931b1785617a25e11f6914c2a34dc9927a60868b91ae4b', '\x22892a50b84c24f2a981990f11d565d1', '\x4f6e636520656e6761676564'),
	('93b9c172ec6018e2', 'text:488f074d67fa9be2725f759a32172d8e14677638c1020ece7f3dbf53a7aadb77', '\x35a445a3fecb5523093e1ca1b506d975', '\x4f7574206f662054686520476c617373204f7263686172642c20616e6420616c6c20616c697665'),
	('4bfe3aa0665e9ae5', 'text:854bcd4713f63e18346abe3e0881c5266ec19ae8d3cc8fb21c61566a13accd3c', '\xb3e2ec3a7d599e17be5a385829211a28', '\x5468652053756e6b656e204d696e74'),
	('4bfe3aa0665e9ae5', 'text:7d503ecd1aceb32b4f960a13c9f51db816cd6baa4c0225c561b3e4a46be622c3', '\xbd0c37064dc076f86510edb941d9564b', '\x54686520707265737365732073746f7070656420612063656e747572792061676f2e20536f6d657468696e67207374696c6c206f696c73207468656d2e'),
	('4bfe3aa0665e9ae5', 'text:077eb5e1930a881dfbcbc81482ace62376bfaf01f5af4fd49486aa211ea50247', '\x2b0030497bf0db3bb6e349625a989a84', '\x556e6465722074686520666c6f6f72626f61726473'),
	('4bfe3aa0665e9ae5', 'text:2bd91bbef7a7f89f6b9d7b7ed93cd7ff9428fce5fd16bc0e16b481aab9cbf2d3', '\xe0f5bf63d928bd2f9614f74a94937a3d', '\x54686520737061726b2066696e647320746865206f6c64206675726e616365'),
	('4bfe3aa0665e9ae5', 'text:1dbd37fefba91e863ee266c4094960b48b13e3bfe3d6889327e5d413ce0a54e2', '\x9f33444a0280905ecd3ffb7d8929f354', '\x4e6f2065796562726f77732c206e6f2073696c7665722c20616e642049206f7765206d79206c69666520746f2061206261726265722e'),
	('4bfe3aa0665e9ae5', 'text:e2ffd3a8e03caa30f137da4f0ea4e8e266512dc2d2e0199f720bd4dc90caa751', '\x52213bd98ec3df4cf60828cca00e84dd', '\x50656c6c2074616b65732074686520737461697220616c6f6e65'),
	('4bfe3aa0665e9ae5', 'text:ce7e7d39bf6c5336c954bfa436f0f6f65914bff30b8d8716048be6ab6d7c9493', '\x290374c922ff0d86a5018e767c8b08ce', '\x497420697320746f6f2062726f616420666f7220746865207374616972'),
	('4bfe3aa0665e9ae5', 'text:e753ea4ecb35b194af854839e8b5ba1ea7b4e80b7ea01324b4372ed3683cfa87', '\x56dc029f0a6972cbcd17d85627c90252', '\x50656c6c207468726577206d6520746865207365616c20616e64207361696420686520776f756c6420626520726967687420626568696e642075732e'),
	('4bfe3aa0665e9ae5', 'text:b8f2d99dc4d400d49dcc5e5d47fd8fa0aae93677f9d2c70b4d0e57da316a17ba', '\xd68a9d4fb8e38e92cd910290bb4dd81d', '\x4f7574207468726f7567682074686520636f616c2063687574652c2077697468206f6e65205374616d696e6120616e64206f6e6520626f6f742e'),
	('4bfe3aa0665e9ae5', 'text:6a77e7053dd4e3c63e72cd40203836a630bea42aa6115358ebc16cfdde3f8320', '\x5d46faa0d0cc44c214aea885a4b71cd0', '\x526963686573206f722064656174682c20616e6420736865206e656564206e6f74206861766520726f6c6c6564'),
	('4bfe3aa0665e9ae5', 'text:6d7a3c957c7e09c90f2b2dab14aba0186fffab451d635a2427b38496eac5afc9', '\x23d5e05140bb11715f85257a2af981bf', '\x4920746f6f6b20612077726f6e67207475726e20696e20746865206461726b2c20616e642069742077617320746865207661756c742e20466f722050656c6c2e'),
	('0743c6a39f2e45a7', 'text:a70215e057e32fa54503a0fd4c1c1dec45e7eec1f0e813ce86e6b593daad193e', '\x2ae2c1c4ca2aa22e96247b9d997d13ae', '\x4561726e6564'),
	('3377c9ad3ae2eadf', 'text:ce3199a0cda0137dfe9edea31d27b4303aade78d41e6f97f10156450a53f03e5', '\xd27b9a7e015b12089ed0e5cca4440283', '\x5468656972206469736b2064696564'),
	('0743c6a39f2e45a7', 'text:8c67108fa1588821257fb69240e28a15cbdb357d8d94b36c3deea0fee7155cd7', '\xb9a661dafe2601b8b5fc5e40aa398bf4', '\x4561726e6564'),
	('93b9c172ec6018e2', 'text:18eed46ade55a52e790cdf372021d2dbdd3aa40f3ee496debd2af8b930961a00', '\xc3b9f2c57079d22d4d48da6eae5f83bf', '\x426172726f77206f6620746865204d6f7468204b696e67'),
	('93b9c172ec6018e2', 'sealed:e5c1795ad1e9e57155d98b7f6230342f136185c4186bf816bf8dbccaf64285be', '\x10466dfbb9abb3b37263e8f8aaa48343', '\x507574206f757420686973206c616e7465726e'),
	('93b9c172ec6018e2', 'text:ee74ee5f45cfcfad9d61bd2f04a0d7e844ccd6102d4d8bc258ab98571fbd963d', '\x08ca9250ffa6b44aeb5965a03c255c10', '\x47686f756c7320617420737570706572'),
	('93b9c172ec6018e2', 'text:f1ea09b69409537919e8fec9ea1c0c93475c6cf5f17e29c4ed537265148ab663', '\xdf5316de5cd48a0717a795fb9884812c', '\x536f6d657468696e672068656172642074686174'),
	('93b9c172ec6018e2', 'text:26b68048694e4b55a771545b6c8de4a9bbdae5125ccb0da59b5ad6bce68d597f', '\xf0d1503fedad7f4efffdace7ca136553', '\x54686520636f6c6c617073696e672067616c6c657279'),
	('93b9c172ec6018e2', 'text:0acd1c805ae22947c3de69f0a0a54f7f27a81f56dfbe77e1d324fb6f445f39a6', '\x1efd4ef18c3c18fabb0ed0510bfefa38', '\x54686520736c656570696e67206f677265'),
	('93b9c172ec6018e2', 'text:d54f198785d7e82158372cc56b6bdd32baf7d3d040086aaf27e188387cad0588', '\xc4a7a1bb34ed6b2eedbe9d545443da7e', '\x536f6d657468696e672068656172642074686174'),
	('93b9c172ec6018e2', 'text:ec229fbad04d6b73210e07afdab0ab5f08ec0acb8b8e39e469776dfb6cc28051', '\xf5d2377471e002ce26b94f5892d31687', '\x41206c6f737420686f7572'),
	('93b9c172ec6018e2', 'text:10992c87288068f255586255002b3b1b24d101da631c30fbf9929a28a5eb2cf2', '\x67946d0c9782feaabce537e52a3d2036', '\x54686520746f6c6c2d6b65657065722773207072696365'),
	('93b9c172ec6018e2', 'text:b13b686af85e5ea364f69a4b19b77ecbc70b50d400c509b261f2305a22e217ca', '\x5ddc208d658a45d5ad7c98f977979b6f', '\x52616973656420696e206f6e652074656d706c65'),
	('93b9c172ec6018e2', 'text:ad3e85e7c160f5acd925941bb6bd81346b4b72cd71d832d254a5f56d457f3d2a', '\xc40c633c8683516771c045992150a00c', '\x4f7574206f6620426172726f77206f6620746865204d6f7468204b696e672c20616e6420616c6c20616c697665'),
	('93b9c172ec6018e2', 'text:a420f36be9a2d4b7f58df5582fd3040a6b013af7d4358706dde248ab0c24d33e', '\xe230f7f42c30989617748b0676088b06', '\x44696767696e672075702074686520736176696e6773'),
	('4bfe3aa0665e9ae5', 'text:e960a3bf4c46ba61ba4d3a34ca17bd3695612e05dd5ecf5b9547a26542d6b042', '\x396ff87b2969ec9c7668f71dc0440120', '\x5468652054616c6c6f772043656c6c617273'),
	('0743c6a39f2e45a7', 'text:8b82bba7e0849fa8c62cf7b6e04ce499177a17c89c387b64ef500385f4ec0ccf', '\xc7113a448fe3e182cd649413003280dc', '\x4561726e6564'),
	('93b9c172ec6018e2', 'text:44b04ddb58f9ab2e2c3a2ea4587e5e72d90bf70cc84b0c9caa3ed28026ff2d74', '\x74c31a3ba54f68862b417976984de5d6', '\x4974207261696e656420616c6c206e69676874'),
	('93b9c172ec6018e2', 'sealed:a81785629ff4415a8d0316effdc7a92447236da9ff622bb4f8fc1ff776218031', '\x20b9e6557263ab6fda1a06242bbb115f', '\x416d62757368'),
	('93b9c172ec6018e2', 'sealed:50cb12f3c3840d5db056f8993740417c33484a9492665d6e5dc07bc83a134df8', '\x6da3c08733c0081c4f2f0e74c5ae6cf5', '\x362028666163657320352c203129'),
	('93b9c172ec6018e2', 'text:8b2d4ed21eeb396c04ad38600affad7f7cc06ed8915dbe875c9985e1e2da6420', '\x00000000000000000000000000000000', '\x00000000000000000000'),
	('93b9c172ec6018e2', 'text:55bf51ef00eb688c3571d8f45e823bde213ef23a9f571236890954a17c510868', '\x9c55e2ed6a87b20a6a9f9c6afda5c4c0', '\x4561726e6564'),
	('93b9c172ec6018e2', 'text:3022e578025d5c6e5f7517a3283f812aa260a799c1cac24336087029911256ac', '\x69f4156a7056251f60c35e45cf88da5d', '\x5477656e74793f'),
	('93b9c172ec6018e2', 'text:3ebe226e467509a2d3b95cb77c69e7cb32b900efc2449abdc3d6d136965597d6', '\x7ceb06d3a57d651c9f0ca8f474c48af6', '\x4974207374616e6473'),
	('3377c9ad3ae2eadf', 'text:f0e4de8fbb1f6f96fcc82d656bfb8bd4309eaa049ec737311fa7751730a987a0', '\xf768e147258ac0d9731c14aef3889002', '\x5374696c6c20746f6f206d756368'),
	('3377c9ad3ae2eadf', 'text:4a6cc6c17ab6ceb6a64b1d9d447658d08a69f54b6b68cfb19b40063fede75752', '\x7c98d42b7b0e4aff0bc81529e8090373', '\x4974206973'),
	('93b9c172ec6018e2', 'text:dad9b5b8d28fabdf4cb89131ef685cbcdcf44c2801357c5dfdfc8fa6fb514acd', '\x6578a5cda6122b4c616f51bca2ef2948', '\x54686520737072656164736865657420776173206368616e676564'),
	('93b9c172ec6018e2', 'text:bb36ea6d9763152966b6e9a439bde0305367cefb6b392ac5a413d1757960d412', '\x0d4f6de56b2f7620ffa6c4cbb3271266', '\x4e6f72746877657374'),
	('3377c9ad3ae2eadf', 'text:8e08b01c83df73ef2cbb8932d7639e5c2d2c7994636e0ee2562fbed5eb1a33f7', '\x65120aa388dfb667621a97bc08815a8c', '\x5468652068616c6c20697320626f6f6b6564'),
	('3377c9ad3ae2eadf', 'text:4795d5af5ea43a2a4d8b01dab4a363a9a9db71d5195945e76c40684e25840f3a', '\x7c343ab89ca037c9cf6bad8d80d02a26', '\x4e6f2074616b657273'),
	('3377c9ad3ae2eadf', 'text:f50fc5f3b80dbc111f53b419fde59fa0bbe770892a1d60eee904156a2165c558', '\xe5daebc6855836e926f889c77efeffa3', '\x4c617465');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES
	('0723ffa84b904c7c00e1ab3334651d6712985579a60e3c3630c479792b38c683', '4bfe3aa0665e9ae5', 5, NULL),
	('07ceb68089c1611b55d77c42745da0de5e749bbf455a9d299e46ff67218ed8af', '93b9c172ec6018e2', 3, NULL),
	('15854bdcf20b105b6572e2797a2ec36eeb38b631a0ebc6c01c2913e9a5e51031', '4bfe3aa0665e9ae5', 1, NULL),
	('478d254cbc3a320c00020f8feefc3e53a7733ca7b600fe3243ddc47c339cd92d', '93b9c172ec6018e2', 5, NULL),
	('519c2b7d525b1c8c3ae7177ffdd0a0315d22c694a39f9005cf87dacb4783dcc5', '93b9c172ec6018e2', 7, NULL),
	('56117fbb95552cc4b41da0b056505644960daa741efa3b4f26172fa59455b328', '93b9c172ec6018e2', 9, NULL),
	('722e50b28fc4b40985bcf6114021f3fc763dd4c6784295e9c8a0b6af5d5ddda6', '4bfe3aa0665e9ae5', 2, NULL),
	('81d76e4a57de1c85be770869c474344072e6267cb6cb29f2d6760ac0d8f4e482', '4bfe3aa0665e9ae5', 3, NULL),
	('8800cfe9e5eed490f04128c764c1f17bd521ea4fbc8650841dce364df48ac23a', '3377c9ad3ae2eadf', 1, NULL),
	('cf3249cd2516717619e2dca6159da7ed4b34242297792903eeba092ae1a17d50', '4bfe3aa0665e9ae5', 4, NULL),
	('d208b32b2e133e9fdd3bb4a6135df872da153ca477871e5ea1c33aa021d7070d', '0743c6a39f2e45a7', 7, '3377c9ad3ae2eadf'),
	('d7292f6135dd54c9fabf7f5e9ddc503fba11722eb101a3b78e55ee9951ce58da', '93b9c172ec6018e2', 1, NULL),
	('f9076ab97d58e0f943e29ac6c9f82f6f801fb67c66d885d3ffed7c10fc1b4155', '93b9c172ec6018e2', 150, NULL);


--
-- Data for Name: typed_dice; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.typed_dice VALUES
	('93b9c172ec6018e2', 0, 13, '2025-03-03', NULL, 'challenge', 20, 8, '1/2'),
	('93b9c172ec6018e2', 1, 14, '2025-03-03', 'character-4', 'pool', 8, 3, '1/2'),
	('93b9c172ec6018e2', 2, 17, '2025-03-03', 'character-8', 'pool', 10, 3, '1/2'),
	('93b9c172ec6018e2', 3, 18, '2025-03-03', 'character-8', 're-roll', 10, 2, '1/2'),
	('93b9c172ec6018e2', 4, 19, '2025-03-03', 'character-10', 'pool', 9, 5, '1/2'),
	('93b9c172ec6018e2', 5, 28, '2025-03-03', 'character-10', 'pool', 10, 6, '1/2'),
	('93b9c172ec6018e2', 6, 36, '2025-03-03', 'character-6', 'pool', 10, 6, '1/2'),
	('93b9c172ec6018e2', 7, 37, '2025-03-03', 'character-8', 'pool', 10, 4, '1/2'),
	('93b9c172ec6018e2', 8, 45, '2025-03-03', 'character-4', 'pool', 10, 5, '1/2'),
	('93b9c172ec6018e2', 9, 46, '2025-03-03', 'character-6', 'pool', 10, 5, '1/2'),
	('93b9c172ec6018e2', 10, 72, '2025-03-12', NULL, 'challenge', 24, 13, '1/2'),
	('93b9c172ec6018e2', 11, 74, '2025-03-12', 'character-6', 'pool', 9, 4, '1/2'),
	('93b9c172ec6018e2', 12, 76, '2025-03-12', 'character-10', 'pool', 11, 6, '1/2'),
	('93b9c172ec6018e2', 13, 82, '2025-03-12', NULL, 'challenge', 20, 10, '1/2'),
	('93b9c172ec6018e2', 14, 85, '2025-03-12', 'character-8', 'pool', 11, 4, '1/2'),
	('93b9c172ec6018e2', 15, 86, '2025-03-12', 'character-10', 'pool', 9, 7, '1/2'),
	('93b9c172ec6018e2', 16, 92, '2025-03-12', NULL, 'challenge', 20, 9, '1/2'),
	('93b9c172ec6018e2', 17, 95, '2025-03-12', 'character-8', 'pool', 11, 6, '1/2'),
	('93b9c172ec6018e2', 18, 96, '2025-03-12', 'character-10', 'pool', 11, 5, '1/2'),
	('93b9c172ec6018e2', 19, 103, '2025-03-12', 'character-4', 'pool', 11, 6, '1/2'),
	('93b9c172ec6018e2', 20, 104, '2025-03-12', 'character-6', 'pool', 9, 3, '1/2'),
	('93b9c172ec6018e2', 21, 108, '2025-03-12', 'character-10', 'pool', 11, 7, '1/2'),
	('93b9c172ec6018e2', 22, 118, '2025-03-12', 'character-4', 'pool', 9, 5, '1/2'),
	('93b9c172ec6018e2', 23, 121, '2025-03-12', 'character-10', 'pool', 11, 5, '1/2'),
	('4bfe3aa0665e9ae5', 0, 7, '2025-03-01', 'character-7', 'new character', 2, 0, '1/2'),
	('4bfe3aa0665e9ae5', 1, 7, '2025-03-01', 'character-7', 'new character', 1, 1, '1/2'),
	('4bfe3aa0665e9ae5', 2, 7, '2025-03-01', 'character-7', 'new character', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 3, 11, '2025-03-01', 'character-11', 'new character', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 4, 11, '2025-03-01', 'character-11', 'new character', 1, 0, '1/2'),
	('4bfe3aa0665e9ae5', 5, 11, '2025-03-01', 'character-11', 'new character', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 6, 15, '2025-03-01', 'character-15', 'new character', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 7, 15, '2025-03-01', 'character-15', 'new character', 1, 1, '1/2'),
	('4bfe3aa0665e9ae5', 8, 15, '2025-03-01', 'character-15', 'new character', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 9, 19, '2025-03-01', 'character-19', 'new character', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 10, 19, '2025-03-01', 'character-19', 'new character', 1, 1, '1/2'),
	('4bfe3aa0665e9ae5', 11, 19, '2025-03-01', 'character-19', 'new character', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 12, 29, '2025-03-03', 'character-7', 'roll under', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 13, 32, '2025-03-03', 'character-15', 'roll under', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 14, 36, '2025-03-03', 'character-7', 'Luck', 2, 0, '1/2'),
	('4bfe3aa0665e9ae5', 15, 40, '2025-03-03', 'character-15', 'roll versus', 2, 0, '1/2'),
	('4bfe3aa0665e9ae5', 16, 40, '2025-03-03', NULL, 'roll versus', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 17, 40, '2025-03-03', 'character-15', 'damage', 1, 0, '1/2'),
	('4bfe3aa0665e9ae5', 18, 42, '2025-03-03', 'character-19', 'roll versus', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 19, 42, '2025-03-03', NULL, 'roll versus', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 20, 42, '2025-03-03', 'character-19', 'Oops!', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 21, 45, '2025-03-03', 'character-11', 'roll under', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 22, 47, '2025-03-03', 'character-7', 'roll versus', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 23, 47, '2025-03-03', NULL, 'roll versus', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 24, 47, '2025-03-03', 'character-7', 'damage', 1, 0, '1/2'),
	('4bfe3aa0665e9ae5', 25, 49, '2025-03-03', 'character-7', 'roll under', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 26, 50, '2025-03-03', 'character-11', 'roll under', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 27, 51, '2025-03-03', 'character-15', 'roll under', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 28, 52, '2025-03-03', 'character-19', 'roll under', 2, 0, '1/2'),
	('4bfe3aa0665e9ae5', 29, 54, '2025-03-03', 'character-19', 'healing', 1, 0, '1/2'),
	('4bfe3aa0665e9ae5', 30, 57, '2025-03-03', 'character-7', 'Luck', 2, 0, '1/2'),
	('4bfe3aa0665e9ae5', 31, 61, '2025-03-03', NULL, 'roll versus', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 32, 61, '2025-03-03', 'character-11', 'roll versus', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 33, 61, '2025-03-03', NULL, 'damage', 1, 1, '1/2'),
	('4bfe3aa0665e9ae5', 34, 63, '2025-03-03', 'character-7', 'roll versus', 2, 0, '1/2'),
	('4bfe3aa0665e9ae5', 35, 63, '2025-03-03', NULL, 'roll versus', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 36, 63, '2025-03-03', 'character-7', 'damage', 1, 0, '1/2'),
	('4bfe3aa0665e9ae5', 37, 66, '2025-03-03', NULL, 'roll versus', 2, 0, '1/2'),
	('4bfe3aa0665e9ae5', 38, 66, '2025-03-03', 'character-7', 'roll versus', 2, 0, '1/2'),
	('4bfe3aa0665e9ae5', 39, 66, '2025-03-03', NULL, 'damage', 1, 0, '1/2'),
	('4bfe3aa0665e9ae5', 40, 68, '2025-03-03', 'character-11', 'roll under', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 41, 69, '2025-03-03', 'character-15', 'roll under', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 42, 70, '2025-03-03', 'character-19', 'roll under', 2, 2, '1/2'),
	('4bfe3aa0665e9ae5', 43, 72, '2025-03-03', 'character-15', 'escape', 1, 0, '1/2'),
	('4bfe3aa0665e9ae5', 44, 73, '2025-03-03', 'character-15', 'Luck', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 45, 74, '2025-03-03', 'character-11', 'escape', 1, 0, '1/2'),
	('4bfe3aa0665e9ae5', 46, 75, '2025-03-03', 'character-11', 'Luck', 2, 0, '1/2'),
	('4bfe3aa0665e9ae5', 47, 75, '2025-03-03', NULL, 'damage', 1, 1, '1/2'),
	('4bfe3aa0665e9ae5', 48, 76, '2025-03-03', 'character-11', 'escape', 1, 0, '1/2'),
	('4bfe3aa0665e9ae5', 49, 77, '2025-03-03', 'character-11', 'Luck', 2, 0, '1/2'),
	('4bfe3aa0665e9ae5', 50, 77, '2025-03-03', NULL, 'damage', 1, 1, '1/2'),
	('4bfe3aa0665e9ae5', 51, 78, '2025-03-03', 'character-11', 'escape', 1, 0, '1/2'),
	('4bfe3aa0665e9ae5', 52, 79, '2025-03-03', 'character-11', 'Luck', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 53, 81, '2025-03-03', 'character-19', 'escape', 1, 1, '1/2'),
	('4bfe3aa0665e9ae5', 54, 82, '2025-03-03', 'character-19', 'Luck', 2, 1, '1/2'),
	('4bfe3aa0665e9ae5', 55, 122, '2025-03-12', 'character-15', 'roll under', 2, 1, '1/2');


--
-- Data for Name: views; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.views VALUES
	('snapshots', '176d8550edfc3937'),
	('index', 'd93512a8a878cfe7'),
	('directory', '22efb7aea9c2a8e1'),
	('standings', 'a5aa5f9f79ffa40e'),
	('closings', '4727a32e0b0e9c76'),
	('sizes', 'f718564379ecd9dd'),
	('accounts', 'a9c5d2eef320e6e4'),
	('player_names', 'd849a8b0bae20e8b'),
	('chapters', 'ae30da3a1b36340f'),
	('search', '4a94af83f8fc698e');


--
-- Name: entries_notification_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.entries_notification_id_seq', 337, true);


--
-- Name: answers answers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (id);


--
-- Name: appeal_evidence appeal_evidence_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.appeal_evidence
    ADD CONSTRAINT appeal_evidence_pkey PRIMARY KEY (league, appeal, entry);


--
-- Name: appeal_threads appeal_threads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.appeal_threads
    ADD CONSTRAINT appeal_threads_pkey PRIMARY KEY (league, seq);


--
-- Name: board_sums board_sums_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.board_sums
    ADD CONSTRAINT board_sums_pkey PRIMARY KEY (stream, league, season);


--
-- Name: browsers browsers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.browsers
    ADD CONSTRAINT browsers_pkey PRIMARY KEY (browser, token);


--
-- Name: closings closings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.closings
    ADD CONSTRAINT closings_pkey PRIMARY KEY (league);


--
-- Name: copies copies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.copies
    ADD CONSTRAINT copies_pkey PRIMARY KEY (stream);


--
-- Name: corrections corrections_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.corrections
    ADD CONSTRAINT corrections_pkey PRIMARY KEY (stream, seq);


--
-- Name: deeds deeds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deeds
    ADD CONSTRAINT deeds_pkey PRIMARY KEY (stream, subject, seq, step, event, since);


--
-- Name: devices devices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (stream, device);


--
-- Name: dice_totals dice_totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dice_totals
    ADD CONSTRAINT dice_totals_pkey PRIMARY KEY (stream, subject, player, kind, source, odds);


--
-- Name: dispute_threads dispute_threads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dispute_threads
    ADD CONSTRAINT dispute_threads_pkey PRIMARY KEY (stream, seq);


--
-- Name: dispute_words dispute_words_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dispute_words
    ADD CONSTRAINT dispute_words_pkey PRIMARY KEY (stream, dispute, seq);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (league, stream);


--
-- Name: entries entries_notification_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_notification_id_key UNIQUE (notification_id);


--
-- Name: entries entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (originator_id, originator_version);


--
-- Name: entry_index entry_index_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entry_index
    ADD CONSTRAINT entry_index_pkey PRIMARY KEY (stream, seq);


--
-- Name: first_players first_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.first_players
    ADD CONSTRAINT first_players_pkey PRIMARY KEY (stream, subject);


--
-- Name: forks forks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.forks
    ADD CONSTRAINT forks_pkey PRIMARY KEY (league, seq);


--
-- Name: gains gains_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gains
    ADD CONSTRAINT gains_pkey PRIMARY KEY (stream, seq, nth);


--
-- Name: idempotency idempotency_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency
    ADD CONSTRAINT idempotency_pkey PRIMARY KEY (stream, member, key);


--
-- Name: invitations invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (hash);


--
-- Name: league_links league_links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.league_links
    ADD CONSTRAINT league_links_pkey PRIMARY KEY (stream, league);


--
-- Name: leagues leagues_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT leagues_pkey PRIMARY KEY (league);


--
-- Name: measures measures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.measures
    ADD CONSTRAINT measures_pkey PRIMARY KEY (stream, seq, name);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (stream, witness, slot);


--
-- Name: renamed_players renamed_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.renamed_players
    ADD CONSTRAINT renamed_players_pkey PRIMARY KEY (stream, player);


--
-- Name: revised_steps revised_steps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revised_steps
    ADD CONSTRAINT revised_steps_pkey PRIMARY KEY (stream, seq, corrected_by, step);


--
-- Name: rosters rosters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rosters
    ADD CONSTRAINT rosters_pkey PRIMARY KEY (stream);


--
-- Name: search_terms search_terms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_terms
    ADD CONSTRAINT search_terms_pkey PRIMARY KEY (stream, seq);


--
-- Name: search_texts search_texts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_texts
    ADD CONSTRAINT search_texts_pkey PRIMARY KEY (stream, ref, seq);


--
-- Name: season_records season_records_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.season_records
    ADD CONSTRAINT season_records_pkey PRIMARY KEY (league, season, stream);


--
-- Name: session_closings session_closings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.session_closings
    ADD CONSTRAINT session_closings_pkey PRIMARY KEY (stream, number, since);


--
-- Name: settings settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);


--
-- Name: sizes sizes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sizes
    ADD CONSTRAINT sizes_pkey PRIMARY KEY (stream, seq);


--
-- Name: snapshots snapshots_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (originator_id, originator_version);


--
-- Name: statement_lines statement_lines_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.statement_lines
    ADD CONSTRAINT statement_lines_pkey PRIMARY KEY (stream, subject, field, seq, step, event, since);


--
-- Name: streams streams_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (stream);


--
-- Name: subscriptions subscriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);


--
-- Name: texts texts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.texts
    ADD CONSTRAINT texts_pkey PRIMARY KEY (stream, ref);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);


--
-- Name: typed_dice typed_dice_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.typed_dice
    ADD CONSTRAINT typed_dice_pkey PRIMARY KEY (stream, seq, nth);


--
-- Name: views views_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.views
    ADD CONSTRAINT views_pkey PRIMARY KEY (name);


--
-- Name: appeal_threads_of_campaign; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX appeal_threads_of_campaign ON public.appeal_threads USING btree (stream, entry);


--
-- Name: board_sums_of_season; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX board_sums_of_season ON public.board_sums USING btree (league, season);


--
-- Name: dispute_threads_by_entry; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX dispute_threads_by_entry ON public.dispute_threads USING btree (stream, entry);


--
-- Name: invitations_of_stream; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_of_stream ON public.invitations USING btree (stream);


--
-- Name: receipts_by_size; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX receipts_by_size ON public.receipts USING btree (stream, size);


--
-- Name: search_by_term; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_by_term ON public.search_terms USING gin (terms) WITH (gin_pending_list_limit='128');


--
-- Name: season_records_of_campaign; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX season_records_of_campaign ON public.season_records USING btree (stream);


--
-- Name: standings_ended; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX standings_ended ON public.standings USING btree (until) WHERE (until IS NOT NULL);


--
-- Name: standings_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX standings_in_order ON public.standings USING btree (league, season, board, score DESC, stream, subject);


--
-- Name: standings_of_campaign; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX standings_of_campaign ON public.standings USING btree (league, stream, until, season, board, subject);


--
-- Name: statement_lines_gone; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX statement_lines_gone ON public.statement_lines USING btree (stream, subject, field, seq, step, event, since, until, corrected_by, session, change) WHERE (until IS NOT NULL);


--
-- Name: subscriptions_of_stream; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX subscriptions_of_stream ON public.subscriptions USING btree (stream);


--
-- Name: entries entries_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER entries_append_only BEFORE UPDATE OR TRUNCATE ON public.entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: entries entries_kept; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER entries_kept BEFORE DELETE ON public.entries FOR EACH ROW WHEN ((NOT public.is_copy(old.originator_id))) EXECUTE FUNCTION public.refuse_change();


--
-- PostgreSQL database dump complete
--


