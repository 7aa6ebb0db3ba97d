SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'SQL_ASCII';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.daily_buckets (
    day integer NOT NULL,
    bucket smallint NOT NULL,
    solvers integer NOT NULL
);
CREATE TABLE public.daily_results (
    day integer NOT NULL,
    token character varying(64) NOT NULL,
    bucket smallint NOT NULL,
    arrived date NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.daily_buckets VALUES (79, 6, 1);
INSERT INTO public.daily_buckets VALUES (79, 20, 1);
INSERT INTO public.daily_buckets VALUES (80, 6, 1);
INSERT INTO public.daily_buckets VALUES (80, 20, 2);
INSERT INTO public.daily_buckets VALUES (80, 21, 1);
INSERT INTO public.daily_buckets VALUES (80, 120, 1);
INSERT INTO public.daily_buckets VALUES (80, 480, 1);
INSERT INTO public.daily_results VALUES (79, 'released-79-00000000', 6, '2026-12-25');
INSERT INTO public.daily_results VALUES (79, 'released-79-00000001', 20, '2026-12-25');
INSERT INTO public.daily_results VALUES (80, 'released-80-00000000', 6, '2026-12-25');
INSERT INTO public.daily_results VALUES (80, 'released-80-00000001', 20, '2026-12-25');
INSERT INTO public.daily_results VALUES (80, 'released-80-00000002', 20, '2026-12-25');
INSERT INTO public.daily_results VALUES (80, 'released-80-00000003', 21, '2026-12-25');
INSERT INTO public.daily_results VALUES (80, 'released-80-00000004', 120, '2026-12-25');
INSERT INTO public.daily_results VALUES (80, 'released-80-00000005', 480, '2026-12-25');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.daily_buckets
    ADD CONSTRAINT daily_buckets_pkey PRIMARY KEY (day, bucket);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT daily_results_pkey PRIMARY KEY (day, token);
